name: Immaculate Physique
type: move
icon: strong-man
system:
  origin: rules
  owner: warrior
  trigger: You can seduce with Str instead of Cha.
  effects: [{ type: swap, stat: str, when: [{ on: move, is: [seduce-or-coerce] }, { on: approach, is: [seducing] }] }]
