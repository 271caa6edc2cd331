name: Ranger
type: theme
icon: desert
system:
  origin: rules
  group: Fighters
  summary: A guide and tracker who is at home where the roads give out.
  description: >-
    <p>City folk see nothing beyond the walls. You see yesterday's wind in the shape of a dune, a wyrm's wake under the
    salt, and water two days off in the flight of a wasp. Those who walk where you walk tend to arrive.</p> <p>Play a
    Ranger to lead the way, to know what happened here, and to turn up just when you are needed.</p>
  choose: 3
  options:
    [
      fearless,
      prepared-for-the-inevitable,
      the-right-place-the-right-time,
      been-around-seen-a-lot,
      intrepid-guide,
      tracker,
    ]
  hitPoints: 8
  statSets:
    - { dex: 1, con: 1, wis: 2, cha: -1 }
    - { str: 1, con: 1, wis: 2, int: -1 }
    - { str: -1, dex: 1, con: 1, wis: 2, cha: -1, int: 1 }
    - { con: 2, wis: 2, cha: -1, int: -1 }
  kit:
    - { label: A hunting weapon, options: [horn-bow, hunting-bow, javelins, hunters-boomerang] }
    - { label: For close work, options: [bone-scimitar, flint-spear, flint-hatchet, bone-knife] }
    - { label: Traveling clothes, options: [lizard-hide-jerkin, quilted-coat, desert-robes] }
    - { label: A companion, options: [riding-lizard, dune-strider, pack-beetle, hunting-kite] }
    - label: Desert craft
      choose: 2
      options: [map-of-wells, dew-trap, shade-tent, slit-goggles, braided-rope, fire-kit]
    - { label: For the road, choose: 2, options: [waterskin, rations] }
  barter: 1
  hx:
    tell:
      least: 1
      prompts:
        - { text: Who shared a long crossing with you?, value: 2 }
        - { text: Who pulled you clear when you were as good as dead?, value: 2 }
      others: 1
      text: Your travels are common talk.
    hear:
      others: -1
      text: Beasts make sense to you. People seldom do.
  hxSpecial: You lead them across the wastes.
  improvements:
    - { type: stat, id: wis, text: "+1 Wis, up to +3", stat: wis, cap: 3 }
    - { type: stat, id: con, text: "+1 Con, up to +2", stat: con }
    - { type: stat, id: dex, text: "+1 Dex, up to +2", stat: dex }
    - { type: stat, id: str, text: "+1 Str, up to +2", stat: str }
    - { type: move, id: own-move, text: Learn a new Ranger move }
    - { type: move, id: own-move-2, text: Learn a further Ranger move }
    - type: jobs
      id: jobs
      text: "Work the trade roads: two paying jobs, and Jack of All Trades"
      count: 2
      moves: [jack-of-all-trades]
    - type: following
      id: gang
      text: "Ride with outriders: a gang, and the moves to lead it"
      charter: gang
    - { type: move, id: other-move, text: Learn a move of a different theme, from: other }
    - { type: move, id: other-move-2, text: Learn a further move of a different theme, from: other }
  filled: [statSets, kit, improvements]
