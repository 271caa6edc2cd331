name: Sleeve Knives
type: weapon
icon: daggers
system:
  origin: filled
  description: <p>Many small knives, hidden in your clothes.</p>
  material: bone
  tags: [hand, blade, infinite]
