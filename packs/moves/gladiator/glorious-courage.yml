name: Glorious Courage
type: move
icon: laurels
system:
  origin: rules
  owner: gladiator
  trigger: You can Test Your Courage with Cha instead of Con.
  effects: [{ type: swap, stat: cha, when: [{ on: move, is: [test-your-courage] }] }]
