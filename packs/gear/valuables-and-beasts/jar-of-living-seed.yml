name: Jar of Living Seed
type: gear
icon: plant-seed
system:
  origin: filled
  description: >-
    <p>Grain that will still sprout, given clean soil. Farmers and druids would both kill for it.</p>
  tags: [alive, valuable]
  price: 3
