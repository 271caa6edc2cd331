name: A Guide to the Next Well
type: gear
icon: footsteps
system:
  origin: filled
  description: <p>A nomad leads you to the next water.</p>
