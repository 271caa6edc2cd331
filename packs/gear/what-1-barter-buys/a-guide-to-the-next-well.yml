name: A Guide to the Next Well
type: gear
icon: footsteps
system:
  origin: filled
  description: >-
    <p>A nomad who knows where the water is this year. Half is paid on arrival.</p>
