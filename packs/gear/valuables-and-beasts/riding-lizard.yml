name: Riding Lizard
type: gear
icon: gecko
system:
  origin: filled
  description: <p>A mount for one rider, tireless in the heat and sluggish in the cold.</p>
  tags: [alive, valuable]
  price: 3
