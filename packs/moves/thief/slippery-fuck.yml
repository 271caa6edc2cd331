name: Slippery Fuck
type: move
icon: dodging
system:
  origin: rules
  owner: thief
  trigger: You are never quite where the danger lands. Use Dex to Test Your Courage.
  effects: [{ type: swap, stat: dex, when: [{ on: move, is: [test-your-courage] }] }]
