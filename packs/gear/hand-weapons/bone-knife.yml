name: Bone Knife
type: weapon
icon: bone-knife
system:
  origin: filled
  description: <p>A common knife, ground from a shinbone.</p>
  material: bone
  tags: [hand, blade]
