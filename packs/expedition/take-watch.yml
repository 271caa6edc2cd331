name: "Take Watch"
type: move
icon: watchtower
sort: 630
system:
  origin: rules
  category: expedition
  trigger: When something comes near during your watch.
  rolls: [{ stat: wis }]
  target: party
  outcomes:
    - results: [full]
      text: You warn everyone in time for them to get ready.
      consequences: [{ type: modifier, to: party, label: Forewarned }]
    - { results: [partial], text: "You raise the alarm, but nobody has time to get ready." }
    - results: [miss]
      text: It has the drop on you.
      consequences: [{ type: experience }]
