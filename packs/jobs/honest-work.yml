name: Honest Work
type: job
icon: spade
system:
  origin: rules
  description: <p>You do ordinary work for a wage.</p>
  kind: paying
  barter: 1
  profit: You are paid.
  catastrophe: You are impoverished.
