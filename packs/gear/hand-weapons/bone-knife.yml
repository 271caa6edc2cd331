name: Bone Knife
type: weapon
icon: bone-knife
system:
  origin: filled
  description: >-
    <p>Ground from a shinbone. Children get one as soon as they can be trusted with the water jar.</p>
  material: bone
  tags: [hand, blade]
