name: Mandible Glaive
type: weapon
icon: glaive
system:
  origin: filled
  description: <p>A giant beetle's mandible, lashed to a pole.</p>
  harm: 3
  material: bone
  tags: [hand, blade, messy]
