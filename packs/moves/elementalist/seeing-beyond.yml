name: Seeing Beyond
type: move
icon: sheikah-eye
system:
  origin: rules
  owner: elementalist
  trigger: You can Help or Interfere with Wis instead of Hx.
  effects: [{ type: swap, stat: wis, when: [{ on: move, is: [help-or-interfere] }] }]
