name: Shade Tent
type: gear
icon: camping-tent
system:
  origin: filled
  description: >-
    <p>Bleached hide on rib poles. Four can sleep out the noon in it, if they are friends.</p>
