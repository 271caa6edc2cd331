name: Club
type: weapon
icon: wood-club
system:
  origin: filled
  description: <p>A heavy, knotted root.</p>
  material: wood
  tags: [hand]
  price: 0
