name: Primal Intuition
type: move
icon: sprout
system:
  origin: rules
  owner: druid
  trigger: Where nature thrives, you can Open Your Psyche with Wis instead of Int.
  effects:
    [{ type: swap, stat: wis, when: [{ on: move, is: [open-your-psyche] }, { on: fact, is: [where nature thrives] }] }]
