name: Strength From Slavery
type: move
icon: breaking-chain
system:
  origin: rules
  category: racial
  owner: mut
  trigger: Your hand and intimate weapons deal +1 harm.
  effects: [{ type: harm, amount: 1, when: [{ on: weapon, is: [hand, intimate] }] }]
