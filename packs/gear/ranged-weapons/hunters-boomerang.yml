name: Hunter's Boomerang
type: weapon
icon: boomerang
system:
  origin: filled
  description: <p>A curved throwing stick that comes back if it misses.</p>
  material: wood
  tags: [close, thrown]
