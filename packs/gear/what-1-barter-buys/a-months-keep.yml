name: A Month's Keep
type: gear
icon: bed
system:
  origin: filled
  description: >-
    <p>A mat under a roof, two bowls of millet a day and a turn at the cistern.</p>
