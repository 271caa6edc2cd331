name: Seeking Answers
type: job
icon: scroll-unfurled
system:
  origin: rules
  description: <p>You have questions that need answers.</p>
  kind: obligation
  profit: You find a clue.
  catastrophe: You follow a false lead.
