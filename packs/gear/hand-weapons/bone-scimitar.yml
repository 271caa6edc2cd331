name: Bone Scimitar
type: weapon
icon: crescent-blade
system:
  origin: filled
  description: <p>A curved sword, honed from a great beast's rib.</p>
  harm: 3
  material: bone
  tags: [hand, blade, messy]
