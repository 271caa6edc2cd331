name: Intrepid Guide
type: move
icon: compass
system:
  origin: rules
  owner: ranger
  trigger: You have +1 to Cross the Wastes, alone or leading others.
  effects: [{ type: roll, amount: 1, when: [{ on: move, is: [cross-the-wastes] }] }]
