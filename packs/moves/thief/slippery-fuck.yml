name: Slippery Fuck
type: move
icon: dodging
system:
  origin: rules
  owner: thief
  trigger: You can Test Your Courage with Dex instead of Con.
  effects: [{ type: swap, stat: dex, when: [{ on: move, is: [test-your-courage] }] }]
