name: Gut Garrote
type: weapon
icon: swirl-string
system:
  origin: filled
  description: <p>A strangling cord with a toggle at each end.</p>
  tags: [intimate, ap]
