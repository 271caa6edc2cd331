name: Tomb Plate
type: armor
icon: breastplate
system:
  origin: filled
  description: <p>A heavy suit of metal plate from a king's tomb, very rare and very costly.</p>
  kind: metal
  tags: [heavy, valuable]
  price: 10
