name: Antivenom
type: gear
icon: vial
system:
  origin: filled
  description: <p>It stops a venom from doing more harm, but heals none.</p>
  tags: [applied, refill, valuable]
  price: 2
