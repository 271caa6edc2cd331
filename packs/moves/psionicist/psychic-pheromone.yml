name: Psychic Pheromone
type: move
icon: smitten
system:
  origin: rules
  owner: psionicist
  trigger: Desire drifts from your mind into theirs. Use Int to seduce.
  tags: [psionic]
  effects: [{ type: swap, stat: int, when: [{ on: move, is: [seduce-or-coerce] }, { on: approach, is: [seducing] }] }]
