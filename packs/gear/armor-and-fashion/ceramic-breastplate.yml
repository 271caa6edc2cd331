name: Ceramic Breastplate
type: armor
icon: abdominal-armor
system:
  origin: filled
  description: <p>Glazed tiles on a harness.</p>
