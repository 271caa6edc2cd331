name: Elementalist
type: theme
icon: sun-priest
system:
  origin: rules
  group: Priests
  summary: A priest with an elemental pact and a cult.
  description: >-
    <p>You have a pact with earth, fire, water or wind, and followers who do your bidding. In ceremonial robes, you lead
    them from the city-state's empty tenements, ruins and caves.</p> <p>Play an Elementalist to move crowds and call on
    a spirit.</p>
  granted: [tithing, sermon]
  choose: 1
  options: [crazy-intense, soul-speaker, seeing-beyond, powerful-connection]
  charter: cult
  hitPoints: 8
  statSets:
    - { str: -1, dex: 1, wis: 1, int: 2 }
    - { con: 1, wis: -1, cha: 1, int: 2 }
    - { str: 1, dex: 1, cha: -1, int: 2 }
    - { str: -1, con: -1, wis: 2, int: 2 }
  kit:
    - { label: A humble weapon, options: [quarterstaff, club, flint-hatchet, sling] }
    - { label: Raiment, options: [ceremonial-vestments, desert-robes, street-wraps] }
    - { label: Token of your pact, options: [elemental-fetish] }
    - { label: For your rites, options: [fire-kit, water-jar, block-of-salt, bone-flute, hide-drum] }
    - { label: For the road, choose: 2, options: [waterskin, rations] }
  barter: 2
  hx:
    tell:
      prompts:
        - { text: Who is one of your followers?, value: 2 }
        - { text: Who has lately become your follower?, value: 2 }
        - { text: Who follows you in secret?, value: 2 }
    hear:
      others: 1
      text: You read people well.
  hxSpecial: They join your cult, make an offering, or come to a sermon of yours.
  improvements:
    - { type: stat, id: con, text: "+1 Con, up to +2", stat: con }
    - { type: stat, id: wis, text: "+1 Wis, up to +2", stat: wis }
    - { type: stat, id: dex, text: "+1 Dex, up to +2", stat: dex }
    - { type: move, id: own-move, text: Learn a new Elementalist move }
    - { type: move, id: own-move-2, text: Learn a further Elementalist move }
    - { type: option, id: add-option, text: Give your cult a new strength }
    - { type: option, id: remove-option, text: Rid your cult of a weakness, change: remove }
    - type: following
      id: sanctuary
      text: "Raise a shrine: a sanctuary, and its rituals"
      charter: sanctuary
    - { type: move, id: other-move, text: Learn a move of a different theme, from: other }
    - { type: move, id: other-move-2, text: Learn a further move of a different theme, from: other }
  filled: [statSets, kit, improvements, hx]
