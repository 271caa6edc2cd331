name: Javelins
type: weapon
icon: thrown-spear
system:
  origin: filled
  description: <p>Throwing spears with bone points.</p>
  harm: 3
  material: bone
  tags: [close, thrown]
