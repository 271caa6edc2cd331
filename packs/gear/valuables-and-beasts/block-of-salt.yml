name: Block of Salt
type: gear
icon: stone-block
system:
  origin: filled
  description: <p>Salt, which is accepted as money almost anywhere.</p>
