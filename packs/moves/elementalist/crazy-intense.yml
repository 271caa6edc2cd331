name: Crazy Intense
type: move
icon: burning-eye
system:
  origin: rules
  owner: elementalist
  trigger: You can Test Your Courage with Int instead of Con.
  effects: [{ type: swap, stat: int, when: [{ on: move, is: [test-your-courage] }] }]
