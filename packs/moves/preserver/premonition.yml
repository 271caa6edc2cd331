name: Premonition
type: move
icon: hourglass
system:
  origin: rules
  owner: preserver
  trigger: You felt this danger coming long ago. Use Int to Test Your Courage.
  effects: [{ type: swap, stat: int, when: [{ on: move, is: [test-your-courage] }] }]
