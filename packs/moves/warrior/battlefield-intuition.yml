name: Battlefield Intuition
type: move
icon: battle-gear
system:
  origin: rules
  owner: warrior
  trigger: The Dragon speaks clearest over the din. While a battle rages around you, use Str to Open Your Psyche.
  effects: [{ type: swap, stat: str, when: [{ on: move, is: [open-your-psyche] }, { on: fact, is: [in battle] }] }]
