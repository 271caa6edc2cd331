name: Wisened
type: move
icon: owl
system:
  origin: rules
  owner: druid
  trigger: Your Wis rises by 1, to +3 at most.
  effects: [{ type: stat, stat: wis, amount: 1 }]
