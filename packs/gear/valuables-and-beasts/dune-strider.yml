name: Dune Strider
type: gear
icon: ostrich
system:
  origin: filled
  description: <p>A tall, flightless bird that is fast and bad-tempered.</p>
  tags: [alive, valuable]
  price: 2
