name: Metal Sword
type: weapon
icon: gladius
system:
  origin: filled
  description: >-
    <p>True steel, from an age that could spare it. It has a name, a history, and someone on its trail.</p>
  harm: 3
  material: metal
  tags: [hand, blade, valuable]
  price: 6
