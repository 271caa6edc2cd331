name: Scorpion Venom
type: gear
icon: poison-bottle
system:
  origin: filled
  description: <p>One dose of bitter poison. The GM says what it does in unpracticed hands.</p>
  tags: [applied, refill]
