name: Pack Beetle
type: gear
icon: scarab-beetle
system:
  origin: filled
  description: >-
    <p>It hauls the load of five porters, eats thorns and drinks once a month. It cannot be hurried.</p>
  tags: [alive, valuable]
  price: 2
