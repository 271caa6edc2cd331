name: Whisper Through the Dragon
type: move
icon: psychic-waves
system:
  origin: rules
  owner: psionicist
  trigger: When you whisper the name of someone to the Dragon.
  tags: [psionic]
  rolls: [{ stat: int }]
  target: one
  outcomes:
    - results: [full]
      text: They come to you, whether or not it is clear why.
      consequences: [{ type: modifier, label: Summoned by a whisper, amount: 1, againstTarget: true }]
    - results: [partial]
      text: They come to you, whether or not it is clear why.
    - results: [miss]
      text: The GM asks three questions, and you must answer truthfully.
