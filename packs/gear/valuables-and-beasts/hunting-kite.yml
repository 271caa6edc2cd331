name: Hunting Kite
type: gear
icon: falcon-moon
system:
  origin: filled
  description: <p>A bird of prey, trained to circle over movement and to cry over water.</p>
  tags: [alive, valuable]
  price: 2
