name: Slit Goggles
type: gear
icon: domino-mask
system:
  origin: filled
  description: >-
    <p>A band of bone with two thin cuts, against salt glare and blowing grit.</p>
  tags: [worn]
  price: 0
