name: "Take Watch"
type: move
icon: watchtower
sort: 630
system:
  origin: rules
  category: expedition
  trigger: When it is your watch, and the dark moves.
  rolls: [{ stat: wis }]
  target: party
  outcomes:
    - results: [full]
      text: You rouse the camp with time to spare. Everyone takes +1 forward.
      consequences: [{ type: modifier, to: party, label: Forewarned, lasts: scene }]
    - { results: [partial], text: "Your shout wakes them, with the thing already upon you." }
    - results: [miss]
      text: It is among you before you know it. Mark 1 experience.
      consequences: [{ type: experience }]
