name: Ranger's Herbalism Kit
type: gear
icon: swap-bag
system:
  origin: rules
  description: >-
    <p>A belt pouch of styptic moss, thorn needles and gut. It can stabilize the badly hurt, but cannot hasten their
    mending or call back the dying.</p> <p>It holds 2 stock, which 1 barter replaces.</p>
  uses: { value: 2, max: 2 }
  resupply: 2
  stock: true
  effects:
    - { type: grant, move: herbalism-kit-stabilize }
