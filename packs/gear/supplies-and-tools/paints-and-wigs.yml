name: Paints and Wigs
type: gear
icon: duality-mask
system:
  origin: filled
  description: <p>Paints, false brands and false hair, for disguise.</p>
