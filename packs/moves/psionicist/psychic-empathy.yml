name: Psychic Empathy
type: move
icon: telepathy
system:
  origin: rules
  owner: psionicist
  trigger: You can Help or Interfere with Int instead of Hx. You must be able to see them, but need not interact.
  tags: [psionic]
  effects: [{ type: swap, stat: int, when: [{ on: move, is: [help-or-interfere] }] }]
