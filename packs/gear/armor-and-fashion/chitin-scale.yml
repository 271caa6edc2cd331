name: Chitin Scale
type: armor
icon: scale-mail
system:
  origin: filled
  description: <p>A coat of overlapping insect shells.</p>
  kind: heavy
  tags: [valuable]
  price: 2
