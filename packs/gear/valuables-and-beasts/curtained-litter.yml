name: Curtained Litter
type: gear
icon: old-wagon
system:
  origin: filled
  description: >-
    <p>Cushions, gauze and a shelf for the wine, a head above the dust of the street. Bearers are extra.</p>
  tags: [valuable]
  price: 3
