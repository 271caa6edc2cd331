name: Precision With A Blade
type: move
icon: stiletto
system:
  origin: rules
  owner: bard
  trigger: An edge needs no muscle. With a blade in hand, use Dex to Go Into Combat.
  effects: [{ type: swap, stat: dex, when: [{ on: move, is: [go-into-combat] }, { on: weapon, is: [blade] }] }]
