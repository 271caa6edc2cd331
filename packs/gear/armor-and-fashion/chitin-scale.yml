name: Chitin Scale
type: armor
icon: scale-mail
system:
  origin: filled
  description: >-
    <p>Hundreds of wing cases, lapped like roof tiles. It shimmers green and rattles as you walk.</p>
  kind: heavy
  tags: [valuable]
  price: 2
