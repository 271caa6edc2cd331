name: Bone Flute
type: gear
icon: flute
system:
  origin: filled
  description: <p>A flute with a thin sound that carries far.</p>
