name: Wall Arbalest
type: weapon
icon: barbed-arrow
system:
  origin: filled
  description: <p>A very large crossbow, built to drive off sandwyrms.</p>
  harm: 4
  material: wood
  tags: [far, reload, forceful, loud, valuable]
  price: 4
