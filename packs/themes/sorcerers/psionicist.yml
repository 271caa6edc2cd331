name: Psionicist
type: theme
icon: psychic-waves
system:
  origin: rules
  group: Sorcerers
  summary: A trained mind that draws its power from the Dragon.
  description: >-
    <p>Every mind is joined to the Dragon. You have trained yours to draw far more from that link, and to awe others by
    thought alone. It takes nothing from the land.</p> <p>Play a Psionicist to learn secrets, stir desires and plant
    commands.</p>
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
        - { text: Whose mind do you think shines brightest?, value: 2 }
      others: -1
      text: You are strange.
    hear:
      least: 1
      prompts:
        - { text: "Who has been asleep while you were there, whether they knew it or not?", value: 3 }
        - { text: "Whom have you been watching closely, in secret, for some time?", value: 3 }
        - { text: Who plainly dislikes and distrusts you?, value: 3 }
      others: 1
      text: You know people unusually well.
  hxSpecial: You willingly share your minds with each other.
  improvements:
    - { type: stat, id: int, text: "+1 Int, up to +3", stat: int, cap: 3 }
    - { type: stat, id: con, text: "+1 Con, up to +2", stat: con }
    - { type: stat, id: wis, text: "+1 Wis, up to +2", stat: wis }
    - { type: stat, id: str, text: "+1 Str, up to +2", stat: str }
    - { type: move, id: own-move, text: Learn a new Psionicist move }
    - { type: move, id: own-move-2, text: Learn a further Psionicist move }
    - type: gear
      id: device
      text: Gain a new device
      options: [psi-crystal, circlet-of-silence, howling-skull, watching-idol, dream-oil, mind-thorn]
    - type: jobs
      id: jobs
      text: "Sell your talents: two paying jobs, and Jack of All Trades"
      count: 2
      moves: [jack-of-all-trades]
    - { type: move, id: other-move, text: Learn a move of a different theme, from: other }
    - { type: move, id: other-move-2, text: Learn a further move of a different theme, from: other }
  filled: [statSets, kit, improvements, hxSpecial]
