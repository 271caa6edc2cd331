name: Bolas
type: weapon
icon: bolas
system:
  origin: filled
  description: >-
    <p>Three river stones on braided sinew. Nobody remembers the river.</p>
  harm: 1
  material: stone
  tags: [close, thrown, forceful]
