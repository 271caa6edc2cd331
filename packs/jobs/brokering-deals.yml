name: Brokering Deals
type: job
icon: shaking-hands
system:
  origin: rules
  description: <p>You arrange other people's deals for a cut.</p>
  kind: paying
  barter: 1
  profit: You are paid.
  catastrophe: You are shut out.
