name: Pack Beetle
type: gear
icon: scarab-beetle
system:
  origin: filled
  description: <p>A slow beast that carries five porters' loads, and drinks once a month.</p>
  tags: [alive, valuable]
  price: 2
