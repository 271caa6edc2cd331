name: Sling
type: weapon
icon: sling
system:
  origin: filled
  description: <p>A thong and a pouch, for hurling stones.</p>
  tags: [close, reload]
  price: 0
