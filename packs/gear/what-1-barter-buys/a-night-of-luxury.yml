name: A Night of Luxury
type: gear
icon: bathtub
system:
  origin: filled
  description: >-
    <p>Fresh fruit, musicians, agreeable company and an entire tub of water.</p>
