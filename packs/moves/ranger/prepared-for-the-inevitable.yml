name: Prepared for the Inevitable
type: move
icon: knapsack
system:
  origin: rules
  owner: ranger
  trigger: You have a herbalism kit that holds 2 stock.
  description: >-
    <p>With it you can stabilize and heal, as a Druid does. You cannot speed a recovery or revive the dying.</p>
  gear: [rangers-herbalism-kit]
