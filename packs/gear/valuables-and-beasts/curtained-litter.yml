name: Curtained Litter
type: gear
icon: old-wagon
system:
  origin: filled
  description: <p>A shaded chair on poles. It comes without bearers.</p>
  tags: [valuable]
  price: 3
