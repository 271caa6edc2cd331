name: Elemental Fetish
type: gear
icon: tribal-pendant
system:
  origin: filled
  description: >-
    <p>A clod, a coal, a stoppered drop or a feather, hung where the faithful can see it.</p>
  tags: [worn]
  price: 0
