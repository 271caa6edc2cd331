name: Honest Work
type: job
icon: spade
system:
  origin: rules
  description: <p>Hauling, digging or brick-making, from dawn until the heat stops you.</p>
  kind: paying
  barter: 1
  profit: Sore hands and a fair wage.
  catastrophe: Impoverished. The work dries up, and takes your savings with it.
