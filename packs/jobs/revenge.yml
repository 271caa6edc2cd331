name: Revenge
type: job
icon: backstab
system:
  origin: rules
  description: <p>You have a wrong to avenge.</p>
  kind: obligation
  profit: You make someone suffer.
  catastrophe: You are humiliated by them.
