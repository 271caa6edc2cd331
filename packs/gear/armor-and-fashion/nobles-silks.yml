name: Noble's Silks
type: armor
icon: roman-toga
system:
  origin: filled
  description: >-
    <p>Spotless white, to show that you can spend water on laundry.</p>
  kind: fashion
  tags: [valuable]
  price: 2
