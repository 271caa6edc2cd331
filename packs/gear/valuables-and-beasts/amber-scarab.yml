name: Amber Scarab
type: gear
icon: gold-scarab
system:
  origin: filled
  description: <p>A beetle carved from amber, taken from a tomb.</p>
  tags: [valuable]
  price: 3
