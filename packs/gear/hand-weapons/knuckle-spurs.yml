name: Knuckle Spurs
type: weapon
icon: steel-claws
system:
  origin: filled
  description: <p>Talons bound across the fist, for use in a grapple.</p>
  harm: 3
  material: bone
  tags: [intimate, messy]
