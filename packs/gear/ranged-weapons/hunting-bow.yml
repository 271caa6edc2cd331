name: Hunting Bow
type: weapon
icon: pocket-bow
system:
  origin: filled
  description: <p>A tall wooden bow, for long shots.</p>
  material: wood
  tags: [far]
