name: Stone Maul
type: weapon
icon: flat-hammer
system:
  origin: filled
  description: >-
    <p>Issued in the quarries for splitting blocks. Every slave rising has begun with one.</p>
  harm: 3
  material: stone
  tags: [hand, forceful, loud]
