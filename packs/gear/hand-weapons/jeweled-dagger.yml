name: Jeweled Dagger
type: weapon
icon: sacrificial-dagger
system:
  origin: filled
  description: <p>An obsidian dagger, its hilt set with turquoise and amber.</p>
  material: obsidian
  tags: [hand, blade, valuable]
  price: 2
