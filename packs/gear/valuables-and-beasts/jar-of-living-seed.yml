name: Jar of Living Seed
type: gear
icon: plant-seed
system:
  origin: filled
  description: <p>Grain that will still sprout in clean soil.</p>
  tags: [valuable]
  price: 3
