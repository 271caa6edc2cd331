name: Druid
type: theme
icon: oasis
system:
  origin: rules
  group: Priests
  summary: A healer, and the keeper of one of the last green places.
  description: >-
    <p>Somewhere past the walls there is a pool with shade over it, and it is still there because of you. What grows on
    its banks can close a wound or break a fever, so the desperate seek you out. You mend whom you can. Those who try to
    follow you home feed the roots.</p> <p>Play a Druid to hold your friends' lives in your hands, and to have one place
    that you will not give up.</p>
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
        - { text: "Who stood with you when a life, or a green place, hung in the balance?", value: 2 }
        - { text: Who has walked your whole road with you?, value: 2 }
        - { text: Who seems bent on their own ruin?, value: -1 }
      others: 1
      text: You hide your oasis, and not much else.
    hear:
      others: -1
      text: Your mind is on the land, more than on those who trample it.
  hxSpecial: You defend something wild and living together.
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
