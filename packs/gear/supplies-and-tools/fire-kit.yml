name: Fire Kit
type: gear
icon: fire-bowl
system:
  origin: filled
  description: <p>A bow drill, an ember cup and fuel, for making fire.</p>
  price: 0
