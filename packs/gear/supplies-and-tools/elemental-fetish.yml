name: Elemental Fetish
type: gear
icon: tribal-pendant
system:
  origin: filled
  description: "<p>A token of your element: a clod, a coal, a drop of water or a feather.</p>"
  tags: [worn]
  price: 0
