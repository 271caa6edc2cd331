name: Ranger
type: theme
icon: desert
system:
  origin: rules
  group: Fighters
  summary: A nomad and guide who is at home in the wastes.
  description: >-
    <p>Sun, sandstorms, raiders, sandwyrms and cannibals make the desert deadly. You make living there look easy, and
    you can bring others through it.</p> <p>Play a Ranger to lead the way, to read tracks, and to turn up just when you
    are needed.</p>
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
        - { text: Who has spent days with you in the wasteland?, value: 2 }
        - { text: Who once got you out of serious trouble?, value: 2 }
      others: 1
      text: They all know a little of you and your travels.
    hear:
      others: -1
      text: You get on better with animals than people.
  hxSpecial: You guide them through the wasteland.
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
