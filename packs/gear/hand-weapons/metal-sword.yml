name: Metal Sword
type: weapon
icon: gladius
system:
  origin: filled
  description: <p>A steel sword from an older age.</p>
  harm: 3
  material: metal
  tags: [hand, blade, valuable]
  price: 6
