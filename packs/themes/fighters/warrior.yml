name: Warrior
type: theme
icon: swordman
system:
  origin: rules
  group: Fighters
  summary: The deadliest of fighters, who commands by strength alone.
  description: >-
    <p>You are a lone destroyer or a warlord, and you answer to nothing but your own strength. Those who stand in your
    way bleed for it.</p> <p>Play a Warrior to meet trouble head on.</p>
  choose: 3
  options: [hardened, muscle-bound, immaculate-physique, battlefield-intuition, sacred-weapon, scent-of-blood]
  hitPoints: 10
  statSets:
    - { str: 2, dex: 1, con: 1, cha: -1 }
    - { str: 2, wis: 1, cha: -1, int: 1 }
    - { str: 2, con: 1, wis: -1, cha: 1 }
    - { str: 2, dex: -1, cha: -1, int: 2 }
  kit:
    - label: The weapon you are known by
      options: [metal-mace, metal-dagger, stinger-spear, wall-arbalest]
    - label: Weapons of war
      choose: 2
      options: [obsidian-sword, jawbone-axe, stone-maul, flint-spear, crossbow, javelins]
    - { label: A last resort, options: [bone-knife, club, knuckle-spurs, sling] }
    - { label: Armor, options: [bone-brigandine, chitin-scale, carapace-cuirass, lizard-hide-jerkin] }
    - { label: For the road, choose: 2, options: [waterskin, rations] }
  barter: 1
  hx:
    tell:
      least: 1
      prompts:
        - { text: Who has fought at your side?, value: 2 }
        - { text: "Who once left you to bleed, and gave no help?", value: -2 }
        - { text: Who do you think is prettiest?, value: 2 }
    hear:
      least: 1
      prompts:
        - { text: Who do you think is most cunning?, mode: add, value: 1 }
  hxSpecial: You fight side by side in combat.
  improvements:
    - { type: stat, id: con, text: "+1 Con, up to +2", stat: con }
    - { type: stat, id: wis, text: "+1 Wis, up to +2", stat: wis }
    - { type: stat, id: int, text: "+1 Int, up to +2", stat: int }
    - { type: move, id: own-move, text: Learn a new Warrior move }
    - { type: move, id: own-move-2, text: Learn a further Warrior move }
    - type: gear
      id: metal
      text: Gain a metal sword or a suit of ancient mail
      options: [metal-sword, ancient-mail]
    - type: following
      id: gang
      text: "Gather a warband: a gang, and the moves to lead it"
      charter: gang
    - type: jobs
      id: jobs
      text: "Hire yourself out: two paying jobs, and Jack of All Trades"
      count: 2
      moves: [jack-of-all-trades]
    - { type: move, id: other-move, text: Learn a move of a different theme, from: other }
    - { type: move, id: other-move-2, text: Learn a further move of a different theme, from: other }
  filled: [statSets, kit, improvements]
