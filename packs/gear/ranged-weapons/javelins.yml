name: Javelins
type: weapon
icon: thrown-spear
system:
  origin: filled
  description: <p>Light throwing spears with bone points.</p>
  material: bone
  tags: [close, thrown]
