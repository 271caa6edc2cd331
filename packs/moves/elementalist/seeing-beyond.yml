name: Seeing Beyond
type: move
icon: sheikah-eye
system:
  origin: rules
  owner: elementalist
  trigger: You see where others are bound before they do. Use Wis to Help or Interfere.
  effects: [{ type: swap, stat: wis, when: [{ on: move, is: [help-or-interfere] }] }]
