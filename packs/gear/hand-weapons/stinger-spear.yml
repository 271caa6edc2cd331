name: Stinger Spear
type: weapon
icon: barbed-spear
system:
  origin: filled
  description: >-
    <p>Tipped with the barb of a dune scorpion, which has a gift for finding the seams in a shell.</p>
  material: bone
  tags: [hand, ap, valuable]
  price: 2
