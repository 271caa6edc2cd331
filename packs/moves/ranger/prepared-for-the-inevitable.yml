name: Prepared for the Inevitable
type: move
icon: knapsack
system:
  origin: rules
  owner: ranger
  trigger: Someone always gets hurt, so you carry a small herbalism kit that holds 2 stock.
  description: >-
    <p>It lets you stabilize the badly wounded, as a Druid does. Speeding a recovery and reviving the dying are beyond
    it.</p>
  gear: [rangers-herbalism-kit]
