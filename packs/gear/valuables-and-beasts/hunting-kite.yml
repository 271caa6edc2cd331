name: Hunting Kite
type: gear
icon: falcon-moon
system:
  origin: filled
  description: >-
    <p>Trained to circle over anything that moves, and to scream over anything that is wet.</p>
  tags: [alive, valuable]
  price: 2
