name: Metal Mace
type: weapon
icon: flanged-mace
system:
  origin: filled
  description: <p>A mace with a head of cast bronze.</p>
  harm: 3
  material: metal
  tags: [hand, forceful, messy, valuable]
  price: 6
