name: A Rumor Well Planted
type: gear
icon: conversation
system:
  origin: filled
  description: >-
    <p>Your story, told at every well in the district by sundown and traced to nobody.</p>
