name: A Rumor Well Planted
type: gear
icon: conversation
system:
  origin: filled
  description: <p>Your story is spread through a district in a day, and not traced to you.</p>
