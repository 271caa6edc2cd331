name: Bolt of Silk
type: gear
icon: rolled-cloth
system:
  origin: filled
  description: <p>Fine cloth, spun from the silk of cave spiders.</p>
  tags: [valuable]
  price: 3
