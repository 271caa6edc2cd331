name: Battlefield Intuition
type: move
icon: battle-gear
system:
  origin: rules
  owner: warrior
  trigger: In battle, and only then, you can Open Your Psyche with Str instead of Int.
  effects: [{ type: swap, stat: str, when: [{ on: move, is: [open-your-psyche] }, { on: fact, is: [in battle] }] }]
