name: Muscle-bound
type: move
icon: biceps
system:
  origin: rules
  owner: warrior
  trigger: Your Str rises by 1, to +3 at most.
  effects: [{ type: stat, stat: str, amount: 1 }]
