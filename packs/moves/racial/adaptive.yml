name: Adaptive
type: move
icon: choice
system:
  origin: rules
  category: racial
  owner: man
  trigger: You start with one extra move, from whichever theme you like.
  description: >-
    <p>It cannot be a move that you already have. One that runs a following brings the following with it.</p>
  effects: [{ type: extraMove }]
