name: Pitch Torches
type: gear
icon: primitive-torch
system:
  origin: filled
  description: <p>Each torch gives an hour of light.</p>
  uses: { value: 5, max: 5 }
  price: 0
