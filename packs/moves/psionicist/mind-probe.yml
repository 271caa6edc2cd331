name: Mind Probe
type: move
icon: third-eye
system:
  origin: rules
  owner: psionicist
  trigger: >-
    You skim thoughts as others watch faces. Use Int to Read a Person; seeing them is enough, with no need to speak.
  tags: [psionic]
  effects: [{ type: swap, stat: int, when: [{ on: move, is: [read-a-person] }] }]
