name: Mind Probe
type: move
icon: third-eye
system:
  origin: rules
  owner: psionicist
  trigger: You can Read a Person with Int instead of Wis. You must be able to see them, but need not interact.
  tags: [psionic]
  effects: [{ type: swap, stat: int, when: [{ on: move, is: [read-a-person] }] }]
