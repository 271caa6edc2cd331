name: Braided Rope
type: gear
icon: rope-coil
system:
  origin: filled
  description: <p>Twenty paces of rope, with a hook.</p>
  price: 0
