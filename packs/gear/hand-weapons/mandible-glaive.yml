name: Mandible Glaive
type: weapon
icon: glaive
system:
  origin: filled
  description: <p>A giant beetle's mandible, lashed to a pole and swung in wide arcs.</p>
  harm: 3
  material: bone
  tags: [hand, blade, area, messy]
