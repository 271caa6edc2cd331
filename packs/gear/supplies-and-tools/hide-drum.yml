name: Hide Drum
type: gear
icon: drum
system:
  origin: filled
  description: >-
    <p>It keeps time for dancers and haulers, and can be heard three dunes away.</p>
  tags: [loud]
