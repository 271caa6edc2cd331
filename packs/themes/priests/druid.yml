name: Druid
type: theme
icon: oasis
system:
  origin: rules
  group: Priests
  summary: A healer who guards one of the last wild places.
  description: >-
    <p>You hold on to what little wilderness is left, and defend it fiercely. You are a master of healing, and people
    who need your rare fruits and herbs often call on you.</p> <p>Play a Druid to hold your friends' lives in your
    hands, and to have one place that you will not give up.</p>
  granted: [hidden-oasis]
  choose: 2
  options: [primal-intuition, wisened, pacifist, examiner, natures-caress]
  statSets:
    - { str: -1, con: 1, wis: 2, int: 1 }
    - { str: 1, con: 1, wis: 2, cha: -1 }
    - { str: -1, dex: 1, wis: 2, cha: 1 }
    - { dex: -1, con: 2, wis: 2, cha: -1 }
  kit:
    - { label: Your remedies, options: [herbalism-kit] }
    - { label: A weapon, options: [quarterstaff, flint-spear, blowgun, bone-knife] }
    - { label: Clothing, options: [desert-robes, lizard-hide-jerkin] }
    - { label: From the oasis, options: [jar-of-living-seed, aloe-salve, antivenom, hunting-kite] }
    - { label: For the road, choose: 2, options: [waterskin, rations] }
  barter: 1
  hx:
    tell:
      least: 1
      prompts:
        - { text: "Who stepped in when it mattered, to help you save a life or defend the land?", value: 2 }
        - { text: "Who has been at your side, and seen all that you have seen?", value: 2 }
        - { text: Who do you think is bound to destroy themselves?, value: -1 }
      others: 1
    hear:
      others: -1
      text: Nature matters more to you.
  hxSpecial: You protect nature together.
  improvements:
    - { type: stat, id: con, text: "+1 Con, up to +2", stat: con }
    - { type: stat, id: int, text: "+1 Int, up to +2", stat: int }
    - { type: stat, id: str, text: "+1 Str, up to +2", stat: str }
    - { type: stat, id: cha, text: "+1 Cha, up to +2", stat: cha }
    - { type: move, id: own-move, text: Learn a new Druid move }
    - { type: move, id: own-move-2, text: Learn a further Druid move }
    - type: following
      id: sanctuary
      text: "Consecrate a grove: a sanctuary, and its rituals"
      charter: sanctuary
    - type: jobs
      id: jobs
      text: "Make the rounds: two paying jobs, and Jack of All Trades"
      count: 2
      moves: [jack-of-all-trades]
    - { type: move, id: other-move, text: Learn a move of a different theme, from: other }
    - { type: move, id: other-move-2, text: Learn a further move of a different theme, from: other }
  filled: [statSets, kit, improvements]
