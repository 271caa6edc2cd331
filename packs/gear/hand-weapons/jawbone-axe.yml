name: Jawbone Axe
type: weapon
icon: jawbone
system:
  origin: filled
  description: >-
    <p>The beast's teeth are still in it, and they still tear.</p>
  harm: 3
  material: bone
  tags: [hand, blade, messy]
