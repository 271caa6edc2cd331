name: Thief
type: theme
icon: hooded-assassin
system:
  origin: rules
  group: Rogues
  summary: A master of theft, with a gang to command.
  description: >-
    <p>The whole world owes you, and you collect whether it agrees or not. If someone else has what is needed, you can
    get it, with the help of your gang.</p> <p>Play a Thief to run a gang, get hold of things, and keep ahead of the
    law.</p>
  granted: [prince-of-thieves, deep-pockets]
  choose: 1
  options: [slippery-fuck, infamous, dont-bite-the-hand, v-for-vendetta]
  charter: gang
  statSets:
    - { str: 1, dex: 2, cha: 1, int: -1 }
    - { str: 1, dex: 2, con: 1, cha: -1 }
    - { str: 1, dex: 2, con: -1, wis: 1 }
    - { str: 2, dex: 2, con: -1, int: -1 }
  kit:
    - label: Weapons
      choose: 2
      options: [sleeve-knives, bone-scimitar, crossbow, throwing-shards, knuckle-spurs, club]
    - { label: Working clothes, options: [lizard-hide-jerkin, street-wraps, bone-brigandine] }
    - { label: Tools, choose: 2, options: [bone-lockpicks, braided-rope, paints-and-wigs, poppy-cake] }
    - { label: For the road, choose: 2, options: [waterskin, rations] }
  barter: 2
  hx:
    tell:
      others: 1
      text: To you, everyone has potential.
    hear:
      least: 1
      prompts:
        - { text: Who has stood up to both you and your gang?, mode: add, value: 1 }
      others: -1
      text: As a rule, you care little for people and their troubles.
  hxSpecial: The two of you get into trouble with the law together.
  improvements:
    - { type: stat, id: dex, text: "+1 Dex, up to +3", stat: dex, cap: 3 }
    - { type: stat, id: str, text: "+1 Str, up to +2", stat: str }
    - { type: stat, id: cha, text: "+1 Cha, up to +2", stat: cha }
    - { type: move, id: own-move, text: Learn a new Thief move }
    - { type: move, id: own-move-2, text: Learn a further Thief move }
    - { type: option, id: add-option, text: Give your gang a new strength }
    - { type: option, id: remove-option, text: Rid your gang of a weakness, change: remove }
    - type: following
      id: market
      text: "Turn fence: a market, and Wheeling and Dealing"
      charter: market
    - { type: move, id: other-move, text: Learn a move of a different theme, from: other }
    - { type: move, id: other-move-2, text: Learn a further move of a different theme, from: other }
  filled: [statSets, kit, improvements]
