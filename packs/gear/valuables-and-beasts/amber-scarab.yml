name: Amber Scarab
type: gear
icon: gold-scarab
system:
  origin: filled
  description: >-
    <p>The sap of a forest that nobody believes in, carved for a tomb that nobody guarded.</p>
  tags: [valuable]
  price: 3
