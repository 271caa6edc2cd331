name: Stinger Spear
type: weapon
icon: barbed-spear
system:
  origin: filled
  description: <p>A spear tipped with a scorpion's barb, which pierces armor.</p>
  harm: 3
  material: bone
  tags: [hand, ap, valuable]
  price: 4
