name: Companionship
type: job
icon: wine-glass
system:
  origin: rules
  description: <p>You keep someone company for pay.</p>
  kind: paying
  barter: 1
  profit: You are paid.
  catastrophe: You are entangled.
