name: Deliveries
type: job
icon: knapsack
system:
  origin: rules
  description: <p>You carry sealed things across the city and ask nothing.</p>
  kind: paying
  barter: 1
  profit: It arrives on time, with the seal unbroken.
  catastrophe: Bushwhacked. They knew your route, and were waiting.
