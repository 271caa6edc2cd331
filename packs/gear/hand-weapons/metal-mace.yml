name: Metal Mace
type: weapon
icon: flanged-mace
system:
  origin: filled
  description: <p>A mace with a head of cast bronze.</p>
  material: metal
  tags: [hand, forceful, valuable]
  price: 4
