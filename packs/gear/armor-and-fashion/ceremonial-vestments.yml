name: Ceremonial Vestments
type: armor
icon: cape
system:
  origin: filled
  description: <p>Robes that bear the signs of the power that you serve.</p>
  kind: fashion
