name: Ranger's Herbalism Kit
type: gear
icon: swap-bag
system:
  origin: rules
  description: >-
    <p>Use it to stabilize and heal someone. It cannot speed a recovery or revive the dying.</p> <p>It holds 2 stock.
    Where you can barter for medical supplies, 1 barter refills it. So does an oasis, once every several weeks.</p>
  uses: { value: 2, max: 2 }
  resupply: 2
  stock: true
  effects:
    - { type: grant, move: herbalism-kit-stabilize }
