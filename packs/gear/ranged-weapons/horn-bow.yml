name: Horn Bow
type: weapon
icon: bow-arrow
system:
  origin: filled
  description: <p>A short elven bow of horn and sinew.</p>
  material: bone
  tags: [close/far, valuable]
  price: 2
