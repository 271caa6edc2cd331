name: Psionicist
type: theme
icon: psychic-waves
system:
  origin: rules
  group: Sorcerers
  summary: A trained mind that lets itself into other people's.
  description: >-
    <p>Every mind hangs by a thread from the Dragon's. Most people feel it only in nightmares. You have learned to climb
    that thread, cross over, and come down inside someone else. It costs the land nothing, and still nobody will meet
    your eye.</p> <p>Play a Psionicist to learn every secret, plant desires and give orders that cannot be ignored.</p>
  choose: 3
  options:
    [psychic-empathy, deep-psyche-scan, whisper-through-the-dragon, mind-probe, hypnotic, dominate, psychic-pheromone]
  hitPoints: 4
  statSets:
    - { str: -1, con: 1, wis: 1, int: 2 }
    - { con: -1, wis: 1, cha: 1, int: 2 }
    - { str: 1, dex: 1, cha: -1, int: 2 }
    - { str: -1, con: -1, cha: 2, int: 2 }
  kit:
    - label: Devices
      choose: 2
      options: [psi-crystal, circlet-of-silence, howling-skull, watching-idol, dream-oil, mind-thorn]
    - { label: A small weapon, options: [obsidian-razor, jeweled-dagger, sleeve-knives, blowgun] }
    - { label: Clothing, options: [desert-robes, nobles-silks, dancers-veils, quilted-coat] }
    - { label: For the road, choose: 2, options: [waterskin, rations] }
  barter: 3
  hx:
    tell:
      least: 1
      prompts:
        - { text: Whose thoughts gleam the brightest?, value: 2 }
      others: -1
      text: The rest find you unnerving, and look no closer.
    hear:
      least: 1
      prompts:
        - { text: Whose sleep have you sat and listened to?, value: 3 }
        - { text: Whom have you been studying without their knowledge?, value: 3 }
        - { text: Who bristles whenever you come near?, value: 3 }
      others: 1
      text: Nobody is as private as they suppose.
  hxSpecial: You open your minds to each other, both willingly.
  improvements:
    - { type: stat, id: int, text: "+1 Int, up to +3", stat: int, cap: 3 }
    - { type: stat, id: con, text: "+1 Con, up to +2", stat: con }
    - { type: stat, id: wis, text: "+1 Wis, up to +2", stat: wis }
    - { type: stat, id: str, text: "+1 Str, up to +2", stat: str }
    - { type: move, id: own-move, text: Learn a new Psionicist move }
    - { type: move, id: own-move-2, text: Learn a further Psionicist move }
    - type: gear
      id: device
      text: Attune a new device
      options: [psi-crystal, circlet-of-silence, howling-skull, watching-idol, dream-oil, mind-thorn]
    - type: jobs
      id: jobs
      text: "Sell your talents: two paying jobs, and Jack of All Trades"
      count: 2
      moves: [jack-of-all-trades]
    - { type: move, id: other-move, text: Learn a move of a different theme, from: other }
    - { type: move, id: other-move-2, text: Learn a further move of a different theme, from: other }
  filled: [statSets, kit, improvements, hxSpecial]
