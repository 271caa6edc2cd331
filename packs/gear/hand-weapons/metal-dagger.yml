name: Metal Dagger
type: weapon
icon: broad-dagger
system:
  origin: filled
  description: >-
    <p>Whetted by so many generations that it is half its first width. People have married for less.</p>
  material: metal
  tags: [hand, blade, valuable]
  price: 3
