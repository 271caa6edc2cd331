name: Psychic Empathy
type: move
icon: telepathy
system:
  origin: rules
  owner: psionicist
  trigger: You nudge minds from afar. Use Int to Help or Interfere with anyone you can see, without a word or a touch.
  tags: [psionic]
  effects: [{ type: swap, stat: int, when: [{ on: move, is: [help-or-interfere] }] }]
