name: Slit Goggles
type: gear
icon: domino-mask
system:
  origin: filled
  description: <p>They protect your eyes from glare and blown sand.</p>
  tags: [worn]
  price: 0
