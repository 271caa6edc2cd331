name: A Place in a Caravan
type: gear
icon: caravan
system:
  origin: filled
  description: <p>Passage to the next city-state, with shade and water. You take your turn on watch.</p>
