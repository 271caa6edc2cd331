name: A Month's Keep
type: gear
icon: bed
system:
  origin: filled
  description: <p>Plain food, water and lodging for one month.</p>
