name: Antivenom
type: gear
icon: vial
system:
  origin: filled
  description: >-
    <p>Drawn from a goat that survived. It stops a venom from doing worse, and undoes nothing already done.</p>
  tags: [applied, refill, valuable]
  price: 2
