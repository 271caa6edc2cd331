name: Tortoiseshell Lyre
type: gear
icon: lyre
system:
  origin: filled
  description: <p>A lyre of seven strings, with room inside to hide something small.</p>
