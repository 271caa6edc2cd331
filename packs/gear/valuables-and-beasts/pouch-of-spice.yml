name: Pouch of Spice
type: gear
icon: hot-spices
system:
  origin: filled
  description: <p>Rare red spice from beyond the wastes.</p>
  tags: [valuable]
  price: 2
