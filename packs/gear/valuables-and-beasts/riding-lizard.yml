name: Riding Lizard
type: gear
icon: gecko
system:
  origin: filled
  description: >-
    <p>Tireless in the heat and useless before dawn. It carries one rider and bites all others.</p>
  tags: [alive, valuable]
  price: 3
