name: Metal Mace
type: weapon
icon: flanged-mace
system:
  origin: filled
  description: >-
    <p>A fist of green bronze, cast from the hinge of a dead city's gate.</p>
  material: metal
  tags: [hand, forceful, valuable]
  price: 4
