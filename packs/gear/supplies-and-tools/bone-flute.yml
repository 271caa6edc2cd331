name: Bone Flute
type: gear
icon: flute
system:
  origin: filled
  description: >-
    <p>A thin, carrying voice that settles pack beasts and unsettles everyone else.</p>
