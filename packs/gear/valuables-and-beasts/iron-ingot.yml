name: Iron Ingot
type: gear
icon: metal-bar
system:
  origin: filled
  description: >-
    <p>A rusty bar as long as your hand. Show it to a smith and to no one else.</p>
  tags: [valuable]
  price: 4
