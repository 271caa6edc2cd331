name: Stone Maul
type: weapon
icon: flat-hammer
system:
  origin: filled
  description: <p>A quarry hammer, made for splitting blocks.</p>
  harm: 3
  material: stone
  tags: [hand, forceful, loud]
