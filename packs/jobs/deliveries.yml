name: Deliveries
type: job
icon: knapsack
system:
  origin: rules
  description: <p>You carry things for pay.</p>
  kind: paying
  barter: 1
  profit: You are paid.
  catastrophe: You are bushwhacked.
