name: Thief
type: theme
icon: hooded-assassin
system:
  origin: rules
  group: Rogues
  summary: The boss of a pack of cutpurses, for as long as they stay afraid.
  description: >-
    <p>The city took everything from you before you could walk, and you have been collecting ever since. Now there are a
    dozen knives and more who steal at your word. Nothing within the walls is out of your reach, and any one of them
    would like your place.</p> <p>Play a Thief to run a gang, get hold of whatever is needed, and keep one step ahead of
    the law and your own lieutenants.</p>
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
      text: You make yourself known to anyone who might prove useful.
    hear:
      least: 1
      prompts:
        - { text: "Who told you no, with your whole crew looking on?", mode: add, value: 1 }
      others: -1
      text: The rest are pockets with people attached.
  hxSpecial: The two of you fall foul of the law.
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
