name: Bolas
type: weapon
icon: bolas
system:
  origin: filled
  description: <p>Three stones on cords, thrown to trip a target.</p>
  harm: 1
  material: stone
  tags: [close, thrown, forceful]
