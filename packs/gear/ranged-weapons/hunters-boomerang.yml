name: Hunter's Boomerang
type: weapon
icon: boomerang
system:
  origin: filled
  description: >-
    <p>It comes back if it misses, which is some comfort.</p>
  material: wood
  tags: [close, thrown]
