name: Herbalism Kit
type: gear
icon: herbs-bundle
system:
  origin: rules
  description: >-
    <p>A large shoulder bag of salves, herbs, fruit and flowers, with a mortar and pestle. Use it to stabilize and heal
    someone, speed a recovery, or revive the dying, spending 0 to 3 stock each time.</p> <p>It holds 6 stock, and starts
    full. Where you can barter for medical supplies, 1 barter buys 2 stock. An oasis refills it completely, once every
    several weeks.</p>
  uses: { value: 6, max: 6 }
  resupply: 2
  stock: true
  tags: [valuable]
  price: 3
  effects:
    - { type: grant, move: herbalism-kit-stabilize }
    - { type: grant, move: herbalism-kit-speed-recovery }
    - { type: grant, move: herbalism-kit-revive }
