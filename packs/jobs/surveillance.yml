name: Surveillance
type: job
icon: spyglass
system:
  origin: rules
  description: <p>Someone pays to know where someone else goes.</p>
  kind: paying
  barter: 1
  profit: You saw it all, and nobody saw you.
  catastrophe: Deceived. What you saw was staged for your benefit.
