name: Overseer's Whip
type: weapon
icon: whip
system:
  origin: filled
  description: >-
    <p>Four paces of plaited lizard hide. Half the city flinches at the sound alone.</p>
  harm: 1
  tags: [hand, area, loud]
