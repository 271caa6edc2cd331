name: Metal Dagger
type: weapon
icon: broad-dagger
system:
  origin: filled
  description: <p>A broad dagger of real metal, as good in a grapple as in a duel.</p>
  material: metal
  tags: [hand, intimate, blade, messy, valuable]
  price: 3
