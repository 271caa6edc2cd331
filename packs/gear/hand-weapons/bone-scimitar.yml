name: Bone Scimitar
type: weapon
icon: crescent-blade
system:
  origin: filled
  description: >-
    <p>The rib of something enormous, honed along its outer curve. Outriders swing it from the saddle.</p>
  harm: 3
  material: bone
  tags: [hand, blade]
