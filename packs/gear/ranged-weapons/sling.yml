name: Sling
type: weapon
icon: sling
system:
  origin: filled
  description: >-
    <p>A thong and a pouch. Stones are the one thing that the wastes give freely.</p>
  tags: [close, reload]
  price: 0
