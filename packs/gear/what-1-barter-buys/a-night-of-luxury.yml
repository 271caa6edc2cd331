name: A Night of Luxury
type: gear
icon: bathtub
system:
  origin: filled
  description: <p>One night of fine food, music, company and a bath.</p>
