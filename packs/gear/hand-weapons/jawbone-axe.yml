name: Jawbone Axe
type: weapon
icon: jawbone
system:
  origin: filled
  description: <p>An axe made from a beast's jaw, teeth and all.</p>
  harm: 3
  material: bone
  tags: [hand, blade, messy]
