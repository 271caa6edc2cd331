name: Herbalism Kit
type: gear
icon: herbs-bundle
system:
  origin: rules
  description: >-
    <p>A healer's satchel, fat with roots, resins, clean linen and the stones to grind a poultice. It lets you stabilize
    the badly hurt, speed a recovery or call back the dying, at a cost of up to 3 stock each time.</p> <p>It holds 6
    stock. Where remedies are sold, 1 barter buys 2; an oasis will fill it for nothing, but needs some weeks to grow
    back.</p>
  uses: { value: 6, max: 6 }
  resupply: 2
  stock: true
  tags: [valuable]
  price: 3
  effects:
    - { type: grant, move: herbalism-kit-stabilize }
    - { type: grant, move: herbalism-kit-speed-recovery }
    - { type: grant, move: herbalism-kit-revive }
