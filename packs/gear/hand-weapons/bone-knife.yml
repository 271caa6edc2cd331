name: Bone Knife
type: weapon
icon: bone-knife
system:
  origin: filled
  description: <p>A common knife, ground from a shinbone, and short enough for a grapple.</p>
  material: bone
  tags: [hand, intimate, blade]
