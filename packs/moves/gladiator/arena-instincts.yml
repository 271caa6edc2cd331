name: Arena Instincts
type: move
icon: coliseum
system:
  origin: rules
  owner: gladiator
  trigger: Acting on an answer from Read a Charged Situation gives you +2 instead of +1.
  effects: [{ type: boost, of: modifier, amount: 1, when: [{ on: move, is: [read-a-charged-situation] }] }]
