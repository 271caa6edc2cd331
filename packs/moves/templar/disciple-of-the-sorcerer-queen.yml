name: Disciple of the Sorcerer-Queen
type: move
icon: egyptian-temple
system:
  origin: rules
  owner: templar
  trigger: When you Open Your Psyche, it opens to your sorcerer-queen and not to the Dragon.
  description: <p>If nothing is left for you to learn, the GM says so.</p>
  outcomes:
    - results: [full]
      text: Ask one question, and the GM answers directly. If the GM asks you a question or two, answer.
    - results: [advanced]
      text: You also glimpse what she hides even from her priests.
    - results: [partial]
      text: Ask one question, and the GM answers vaguely. If the GM asks you a question or two, answer.
    - results: [miss]
      text: The GM makes a move.
  effects: [{ type: results, mode: replace, when: [{ on: move, is: [open-your-psyche] }] }]
