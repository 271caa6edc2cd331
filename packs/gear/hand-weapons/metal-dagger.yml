name: Metal Dagger
type: weapon
icon: broad-dagger
system:
  origin: filled
  description: <p>An old dagger of real metal.</p>
  material: metal
  tags: [hand, blade, valuable]
  price: 3
