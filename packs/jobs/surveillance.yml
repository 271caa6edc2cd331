name: Surveillance
type: job
icon: spyglass
system:
  origin: rules
  description: <p>You watch people or places for pay.</p>
  kind: paying
  barter: 1
  profit: You are paid.
  catastrophe: You are deceived.
