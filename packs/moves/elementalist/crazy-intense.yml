name: Crazy Intense
type: move
icon: burning-eye
system:
  origin: rules
  owner: elementalist
  trigger: Your fervor leaves no room for fear. Use Int to Test Your Courage.
  effects: [{ type: swap, stat: int, when: [{ on: move, is: [test-your-courage] }] }]
