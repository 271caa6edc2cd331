name: Psychic Pheromone
type: move
icon: smitten
system:
  origin: rules
  owner: psionicist
  trigger: You can seduce with Int instead of Cha.
  tags: [psionic]
  effects: [{ type: swap, stat: int, when: [{ on: move, is: [seduce-or-coerce] }, { on: approach, is: [seducing] }] }]
