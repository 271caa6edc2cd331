name: Powerful Connection
type: move
icon: magic-swirl
system:
  origin: rules
  owner: elementalist
  trigger: Your Int rises by 1, to +3 at most.
  effects: [{ type: stat, stat: int, amount: 1 }]
