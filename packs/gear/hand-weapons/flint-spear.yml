name: Flint Spear
type: weapon
icon: stone-spear
system:
  origin: filled
  description: <p>A common soldier's spear, with a flint point.</p>
  harm: 3
  material: stone
  tags: [hand]
