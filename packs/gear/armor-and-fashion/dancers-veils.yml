name: Dancer's Veils
type: armor
icon: clothes
system:
  origin: filled
  description: <p>Saffron gauze, hung with shell chimes.</p>
  kind: fashion
