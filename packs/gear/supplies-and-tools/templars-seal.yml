name: Templar's Seal
type: gear
icon: wax-seal
system:
  origin: filled
  description: <p>A seal that stamps orders in the sorcerer-queen's name.</p>
  tags: [valuable]
  price: 2
