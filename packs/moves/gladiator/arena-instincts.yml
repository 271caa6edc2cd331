name: Arena Instincts
type: move
icon: coliseum
system:
  origin: rules
  owner: gladiator
  trigger: >-
    The pit taught you to trust your eyes. An answer from Read a Charged Situation is worth +2 to you, rather than +1.
  effects: [{ type: boost, of: modifier, amount: 1, when: [{ on: move, is: [read-a-charged-situation] }] }]
