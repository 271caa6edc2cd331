name: Pitch Torches
type: gear
icon: primitive-torch
system:
  origin: filled
  description: >-
    <p>Thornbrush dipped in tar. Each gives an hour of light and a smell that lasts all week.</p>
  uses: { value: 5, max: 5 }
  price: 0
