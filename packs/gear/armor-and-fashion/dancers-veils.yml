name: Dancer's Veils
type: armor
icon: clothes
system:
  origin: filled
  description: >-
    <p>Saffron gauze hung with shell chimes, which fall silent whenever the wearer wishes.</p>
  kind: fashion
