name: Open Your Psyche
type: move
icon: dragon-orb
sort: 70
system:
  origin: rules
  category: basic
  trigger: When you lay your psyche open to the Dragon.
  description: <p>If nothing is left for you to learn, the GM says so.</p>
  rolls: [{ stat: int }]
  outcomes:
    - results: [full]
      text: >-
        You learn, in detail, something new and interesting about the situation. If the GM asks a question or two,
        answer.
    - results: [advanced]
      text: You also see past the Dragon, to what lies behind it.
    - results: [partial]
      text: >-
        You get an impression of something new and interesting about the situation. If the GM asks a question or two,
        answer.
    - results: [miss]
      text: The GM makes a move.
