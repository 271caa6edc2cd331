name: Pit Harness
type: armor
icon: shoulder-armor
system:
  origin: filled
  description: <p>Shell plates over one shoulder and arm.</p>
