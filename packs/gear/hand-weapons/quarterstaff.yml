name: Quarterstaff
type: weapon
icon: bo
system:
  origin: filled
  description: >-
    <p>It sounds the sand for sinkholes, props up an awning, and clears a ring in an alley.</p>
  harm: 1
  material: wood
  tags: [hand, area]
  price: 0
