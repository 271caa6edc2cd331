name: Map of Wells
type: gear
icon: treasure-map
system:
  origin: filled
  description: >-
    <p>Tattooed on a strip of hide, and true on the day that it was made.</p>
  tags: [valuable]
  price: 2
