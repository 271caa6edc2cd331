name: Hardened
type: move
icon: muscular-torso
system:
  origin: rules
  owner: warrior
  trigger: You can Test Your Courage with Str instead of Con.
  effects: [{ type: swap, stat: str, when: [{ on: move, is: [test-your-courage] }] }]
