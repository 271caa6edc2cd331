name: Primal Intuition
type: move
icon: sprout
system:
  origin: rules
  owner: druid
  trigger: Green things lend you their calm. Where the wild still flourishes, use Wis to Open Your Psyche.
  effects:
    [{ type: swap, stat: wis, when: [{ on: move, is: [open-your-psyche] }, { on: fact, is: [where nature thrives] }] }]
