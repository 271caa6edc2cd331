name: Dune Strider
type: gear
icon: ostrich
system:
  origin: filled
  description: >-
    <p>A tall, flightless, spiteful bird that outruns raiders and lays a breakfast for six.</p>
  tags: [alive, valuable]
  price: 2
