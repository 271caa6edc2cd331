name: Overseer's Whip
type: weapon
icon: whip
system:
  origin: filled
  description: <p>A long whip of plaited lizard hide.</p>
  harm: 1
  tags: [hand, area, loud]
