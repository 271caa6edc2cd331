name: Maintaining Your Honor
type: job
icon: laurels
system:
  origin: rules
  description: <p>Your promise is worth something, which is rare here and costly.</p>
  kind: obligation
  profit: Every promise is kept, and people know it.
  catastrophe: You do the thing that you swore you never would.
