name: Quarterstaff
type: weapon
icon: bo
system:
  origin: filled
  description: <p>A long wooden staff, swung in wide sweeps.</p>
  harm: 1
  material: wood
  tags: [hand, area]
  price: 0
