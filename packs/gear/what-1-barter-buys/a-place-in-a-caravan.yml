name: A Place in a Caravan
type: gear
icon: caravan
system:
  origin: filled
  description: >-
    <p>Shade, water and numbers as far as the next city-state. You take a watch like everyone else.</p>
