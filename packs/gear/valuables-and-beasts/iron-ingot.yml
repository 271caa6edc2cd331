name: Iron Ingot
type: gear
icon: metal-bar
system:
  origin: filled
  description: <p>A bar of iron as long as your hand.</p>
  tags: [valuable]
  price: 4
