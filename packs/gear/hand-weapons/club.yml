name: Club
type: weapon
icon: wood-club
system:
  origin: filled
  description: >-
    <p>A root of ironthorn, knotted at one end and polished by sweat at the other.</p>
  material: wood
  tags: [hand]
  price: 0
