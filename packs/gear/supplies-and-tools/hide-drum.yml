name: Hide Drum
type: gear
icon: drum
system:
  origin: filled
  description: <p>A hand drum that can be heard from far off.</p>
  tags: [loud]
