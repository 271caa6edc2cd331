name: Quilted Coat
type: armor
icon: armor-vest
system:
  origin: filled
  description: >-
    <p>Twenty thicknesses of linen, stiffened in brine. A misery at noon and a blessing after dark.</p>
