name: Preserver
type: theme
icon: sprout
system:
  origin: rules
  group: Sorcerers
  summary: A sorcerer who works by ritual, and spares the land.
  description: >-
    <p>Your sorcery drains no life: in your sanctuary, you return its energy to the land. You lack a defiler's power to
    destroy, but your rituals are mighty. You and your allies protect one another from the sorcerer-queen and her
    agents.</p> <p>Play a Preserver to attempt great rituals, and to have something worth hiding.</p>
  granted: [the-alliance]
  choose: 2
  options: [divination, a-piece-of-the-dragon, premonition, mages-mantle, selfless-vindication, tree-of-life]
  charter: sanctuary
  hitPoints: 4
  statSets:
    - { str: -1, con: 1, wis: 1, int: 2 }
    - { str: -1, dex: 1, cha: 1, int: 2 }
    - { con: -1, wis: 1, cha: 1, int: 2 }
    - { str: -1, dex: -1, wis: 2, int: 2 }
  kit:
    - { label: A modest weapon, options: [quarterstaff, bone-knife, sling] }
    - { label: Your everyday guise, options: [desert-robes, street-wraps, quilted-coat] }
    - label: Things you keep hidden
      choose: 2
      options: [scribes-tablet, jar-of-living-seed, paints-and-wigs, amber-scarab, antivenom]
    - { label: For the road, choose: 2, options: [waterskin, rations] }
  barter: 3
  hx:
    tell:
      least: 1
      prompts:
        - { text: Who once took you in?, value: 2 }
      others: 1
      text: You come across as trustworthy.
    hear:
      least: 1
      prompts:
        - { text: Who do you think could be your greatest ally?, mode: add, value: 1 }
      others: -1
      text: As a sorcerer, you let few people know much about you.
  hxSpecial: You aid them when they are in need, or they come to aid you.
  improvements:
    - { type: stat, id: int, text: "+1 Int, up to +3", stat: int, cap: 3 }
    - { type: stat, id: wis, text: "+1 Wis, up to +2", stat: wis }
    - { type: stat, id: con, text: "+1 Con, up to +2", stat: con }
    - { type: stat, id: cha, text: "+1 Cha, up to +2", stat: cha }
    - { type: move, id: own-move, text: Learn a new Preserver move }
    - { type: move, id: own-move-2, text: Learn a further Preserver move }
    - { type: option, id: add-option, text: Add a feature to your sanctuary }
    - type: following
      id: gang
      text: "Arm a cell of the Alliance: a gang, and the moves to lead it"
      charter: gang
    - { type: move, id: other-move, text: Learn a move of a different theme, from: other }
    - { type: move, id: other-move-2, text: Learn a further move of a different theme, from: other }
  filled: [statSets, kit, improvements]
