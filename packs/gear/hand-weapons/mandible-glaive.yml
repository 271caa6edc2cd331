name: Mandible Glaive
type: weapon
icon: glaive
system:
  origin: filled
  description: >-
    <p>Half the bite of a giant beetle, lashed to a pole. Temple guards lacquer theirs red.</p>
  harm: 3
  material: bone
  tags: [hand, blade, messy]
