name: Disciple of the Sorcerer-Queen
type: move
icon: egyptian-temple
system:
  origin: rules
  owner: templar
  trigger: Your mind belongs to your queen. Whenever you Open Your Psyche, it is she who answers, and not the Dragon.
  description: >-
    <p>Roll Open Your Psyche as usual; these results take the place of its own. If nothing is left to learn, the GM says
    so.</p>
  outcomes:
    - results: [full]
      text: >-
        She grants you an audience. Put one question to her, and the GM answers plainly. She may have questions too, and
        you must reply.
    - results: [advanced]
      text: For one breath you glimpse what she keeps even from her priests.
    - results: [partial]
      text: >-
        She speaks from behind a veil. Put one question to her, and the GM answers in hints. She may have questions too,
        and you must reply.
    - results: [miss]
      text: You have her full attention, and she is not pleased. The GM says what she does.
  effects: [{ type: results, mode: replace, when: [{ on: move, is: [open-your-psyche] }] }]
