name: Naphtha Pot
type: weapon
icon: fire-bottle
system:
  origin: filled
  description: >-
    <p>Black seep from the tar flats, in a clay jar with a rag for a stopper. Water only spreads it.</p>
  harm: 3
  tags: [close, thrown, area, messy, refill, valuable]
  price: 2
