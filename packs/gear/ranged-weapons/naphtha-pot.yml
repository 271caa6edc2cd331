name: Naphtha Pot
type: weapon
icon: fire-bottle
system:
  origin: filled
  description: <p>A clay jar of oil, to be lit and thrown.</p>
  harm: 3
  tags: [close, thrown, area, messy, refill, valuable]
  price: 2
