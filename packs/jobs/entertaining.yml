name: Entertaining
type: job
icon: lyre
system:
  origin: rules
  description: <p>You perform for pay.</p>
  kind: paying
  barter: 2
  profit: You are paid.
  catastrophe: You are shut out.
