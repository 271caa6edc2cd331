name: Seeking Answers
type: job
icon: scroll-unfurled
system:
  origin: rules
  description: <p>One question will not let you rest.</p>
  kind: obligation
  profit: Another piece of the truth comes to light.
  catastrophe: The trail was false, and you followed it a long way.
