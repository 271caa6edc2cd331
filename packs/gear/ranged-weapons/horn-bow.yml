name: Horn Bow
type: weapon
icon: bow-arrow
system:
  origin: filled
  description: >-
    <p>Layers of horn and sinew, short enough to draw at a dead run. Elves rarely sell a good one.</p>
  material: bone
  tags: [close/far, valuable]
  price: 2
