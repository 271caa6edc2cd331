name: Defiler
type: theme
icon: dead-wood
system:
  origin: rules
  group: Sorcerers
  summary: A sorcerer who burns the living world for fuel.
  description: >-
    <p>Power lies in every root and every beating heart, and you have only to close your hand. It leaves a ring of ash
    where nothing will grow again. The sorcerer-queens began as you did, which is why they will want you either kneeling
    or dead.</p> <p>Play a Defiler to wield terrible force, and to decide each time whether it is worth what it does to
    those standing near you.</p>
  granted: [defiling, arcane-blast]
  hitPoints: 4
  statSets:
    - { str: -1, dex: 1, con: 1, int: 2 }
    - { str: -1, con: 1, cha: 1, int: 2 }
    - { dex: 1, wis: 1, cha: -1, int: 2 }
    - { str: -1, con: 2, cha: -1, int: 2 }
  kit:
    - label: Artifacts
      choose: 2
      options: [cinder-rod, deadsalt-amulet, heartwood-talisman, obsidian-orb, thralls-signet, ashen-bracers]
    - { label: A plain weapon, options: [bone-knife, jeweled-dagger, obsidian-razor, quarterstaff] }
    - label: How you pass among people
      options: [desert-robes, street-wraps, nobles-silks, quilted-coat]
    - { label: For the road, choose: 2, options: [waterskin, rations] }
  barter: 3
  hx:
    tell:
      least: 1
      prompts:
        - { text: Whose power comes nearest to impressing you?, value: 2 }
      others: -1
      text: You let nobody else near.
    hear:
      least: 1
      prompts:
        - { text: Who has watched the ground go gray around you?, value: 3 }
        - { text: Who makes no secret of loathing you?, value: 3 }
      others: -1
      text: Other people are hard to tell apart.
  hxSpecial: You swear an oath together and seal it in blood.
  improvements:
    - { type: stat, id: int, text: "+1 Int, up to +3", stat: int, cap: 3 }
    - { type: stat, id: con, text: "+1 Con, up to +2", stat: con }
    - { type: stat, id: cha, text: "+1 Cha, up to +2", stat: cha }
    - { type: stat, id: dex, text: "+1 Dex, up to +2", stat: dex }
    - type: gear
      id: artifact
      text: Unearth a new artifact
      options: [cinder-rod, deadsalt-amulet, heartwood-talisman, obsidian-orb, thralls-signet, ashen-bracers]
    - type: gear
      id: artifact-2
      text: Take a further artifact from a rival
      options: [cinder-rod, deadsalt-amulet, heartwood-talisman, obsidian-orb, thralls-signet, ashen-bracers]
    - type: following
      id: cult
      text: "Be worshipped: a cult, and the moves to lead it"
      charter: cult
    - type: following
      id: sanctuary
      text: "Claim a lair: a sanctuary, and its rituals"
      charter: sanctuary
    - { type: move, id: other-move, text: Learn a move of a different theme, from: other }
    - { type: move, id: other-move-2, text: Learn a further move of a different theme, from: other }
  filled: [statSets, kit, improvements]
