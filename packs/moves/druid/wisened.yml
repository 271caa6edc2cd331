name: Wisened
type: move
icon: owl
system:
  origin: rules
  owner: druid
  trigger: Long seasons of watching have taught you much. Your Wis rises by 1, to +3 at most.
  effects: [{ type: stat, stat: wis, amount: 1 }]
