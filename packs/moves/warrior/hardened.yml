name: Hardened
type: move
icon: muscular-torso
system:
  origin: rules
  owner: warrior
  trigger: Fear breaks on you like wind on rock. Use Str to Test Your Courage.
  effects: [{ type: swap, stat: str, when: [{ on: move, is: [test-your-courage] }] }]
