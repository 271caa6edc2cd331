name: Fucking
type: job
icon: lips
system:
  origin: rules
  description: <p>Your bed is for hire, at a price that you set.</p>
  kind: paying
  barter: 2
  profit: A satisfied client, gone by morning.
  catastrophe: Entangled. A client wants more than they paid for.
