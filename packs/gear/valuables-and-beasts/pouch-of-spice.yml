name: Pouch of Spice
type: gear
icon: hot-spices
system:
  origin: filled
  description: >-
    <p>Red threads from beyond the wastes, sold by the pinch and guarded by the dozen.</p>
  tags: [valuable]
  price: 2
