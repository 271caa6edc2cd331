name: Templar's Seal
type: gear
icon: wax-seal
system:
  origin: filled
  description: >-
    <p>A jasper cylinder bearing the sorcerer-queen's profile. Whatever it is rolled across becomes an order.</p>
  tags: [valuable]
  price: 2
