name: Flint Spear
type: weapon
icon: stone-spear
system:
  origin: filled
  description: >-
    <p>The levy's weapon: a knapped point on a shaft worth more than the soldier.</p>
  harm: 3
  material: stone
  tags: [hand]
