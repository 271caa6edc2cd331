name: Immaculate Physique
type: move
icon: strong-man
system:
  origin: rules
  owner: warrior
  trigger: Your body does the talking. Use Str to seduce.
  effects: [{ type: swap, stat: str, when: [{ on: move, is: [seduce-or-coerce] }, { on: approach, is: [seducing] }] }]
