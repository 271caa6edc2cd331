name: Infiltration
type: job
icon: cloak-dagger
system:
  origin: rules
  description: <p>You get inside places or groups for pay.</p>
  kind: paying
  barter: 1
  profit: You are paid.
  catastrophe: You are discovered.
