name: Premonition
type: move
icon: hourglass
system:
  origin: rules
  owner: preserver
  trigger: You can Test Your Courage with Int instead of Con.
  effects: [{ type: swap, stat: int, when: [{ on: move, is: [test-your-courage] }] }]
