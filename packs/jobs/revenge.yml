name: Revenge
type: job
icon: backstab
system:
  origin: rules
  description: <p>You were wronged, and you are paying it back a piece at a time.</p>
  kind: obligation
  profit: One of them suffers at your hand.
  catastrophe: They turn it on you, and everyone sees your shame.
