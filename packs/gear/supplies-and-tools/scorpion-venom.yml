name: Scorpion Venom
type: gear
icon: poison-bottle
system:
  origin: filled
  description: >-
    <p>One dose, bitter enough to need a strong wine. The GM says what it does in unpracticed hands.</p>
  tags: [applied, refill]
