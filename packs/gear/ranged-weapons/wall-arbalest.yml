name: Wall Arbalest
type: weapon
icon: barbed-arrow
system:
  origin: filled
  description: >-
    <p>Built to turn wyrms away from a caravan. Spanning it takes both feet and a strong back.</p>
  harm: 3
  material: wood
  tags: [far, reload, forceful, loud, valuable]
  price: 2
