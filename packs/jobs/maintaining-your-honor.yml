name: Maintaining Your Honor
type: job
icon: laurels
system:
  origin: rules
  description: <p>You have a good name to keep.</p>
  kind: obligation
  profit: Your word and your name stay good.
  catastrophe: You go too far, and cross a line.
