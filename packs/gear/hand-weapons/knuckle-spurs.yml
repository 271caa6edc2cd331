name: Knuckle Spurs
type: weapon
icon: steel-claws
system:
  origin: filled
  description: >-
    <p>Talons bound across the fist, for fights that have gone to the ground.</p>
  material: bone
  tags: [intimate, messy]
