name: Defiler
type: theme
icon: dead-wood
system:
  origin: rules
  group: Sorcerers
  summary: A sorcerer who drains the living world for power.
  description: >-
    <p>You want power at any price, even the life of the land around you. Most sorcerer-queens are defilers too, and
    they hunt others to kill or recruit them. Your sorcery makes you formidable, and keeps you alone.</p> <p>Play a
    Defiler to wield terrible force, and to decide each time whether it is worth the cost.</p>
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
        - { text: Who do you think is most powerful?, value: 2 }
      others: -1
      text: You keep your secrets, and keep to yourself.
    hear:
      least: 1
      prompts:
        - { text: Who has seen you defile with sorcery?, value: 3 }
        - { text: Who plainly dislikes and distrusts you?, value: 3 }
      others: -1
      text: Most people make little sense to you.
  hxSpecial: "You make a blood pact together: a promise sworn in blood."
  improvements:
    - { type: stat, id: int, text: "+1 Int, up to +3", stat: int, cap: 3 }
    - { type: stat, id: con, text: "+1 Con, up to +2", stat: con }
    - { type: stat, id: cha, text: "+1 Cha, up to +2", stat: cha }
    - { type: stat, id: dex, text: "+1 Dex, up to +2", stat: dex }
    - type: gear
      id: artifact
      text: Gain a new artifact
      options: [cinder-rod, deadsalt-amulet, heartwood-talisman, obsidian-orb, thralls-signet, ashen-bracers]
    - type: gear
      id: artifact-2
      text: Gain a further artifact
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
