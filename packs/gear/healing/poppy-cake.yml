name: Poppy Cake
type: gear
icon: poppy
system:
  origin: filled
  description: <p>A drug. A crumb dulls pain, and the whole cake disables even a Giant.</p>
  tags: [applied, refill, s-harm]
