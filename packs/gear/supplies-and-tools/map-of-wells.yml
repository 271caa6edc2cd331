name: Map of Wells
type: gear
icon: treasure-map
system:
  origin: filled
  description: <p>A map of desert wells, true when it was made.</p>
  tags: [valuable]
  price: 2
