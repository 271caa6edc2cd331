name: Noble's Silks
type: armor
icon: roman-toga
system:
  origin: filled
  description: <p>Spotless white silks that show your wealth.</p>
  kind: fashion
  tags: [valuable]
  price: 2
