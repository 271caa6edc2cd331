name: Whisper Through the Dragon
type: move
icon: psychic-waves
system:
  origin: rules
  owner: psionicist
  trigger: When you breathe a name into the Dragon's ear to summon its owner.
  tags: [psionic]
  rolls: [{ stat: int }]
  target: one
  outcomes:
    - results: [full]
      text: They find their way to you, perhaps never knowing why, and they arrive off balance.
      consequences: [{ type: modifier, label: Summoned by a whisper, amount: 1, againstTarget: true }]
    - results: [partial]
      text: They find their way to you, perhaps never knowing why.
    - results: [miss]
      text: The Dragon whispers back. The GM puts three questions to you, and you cannot lie.
