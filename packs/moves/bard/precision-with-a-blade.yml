name: Precision With A Blade
type: move
icon: stiletto
system:
  origin: rules
  owner: bard
  trigger: With a blade, you can Go Into Combat with Dex instead of Str.
  effects: [{ type: swap, stat: dex, when: [{ on: move, is: [go-into-combat] }, { on: weapon, is: [blade] }] }]
