name: Fucking
type: job
icon: lips
system:
  origin: rules
  description: <p>You have sex for pay.</p>
  kind: paying
  barter: 2
  profit: You are paid.
  catastrophe: You are entangled.
