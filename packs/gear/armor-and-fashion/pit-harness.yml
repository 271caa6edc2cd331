name: Pit Harness
type: armor
icon: shoulder-armor
system:
  origin: filled
  description: >-
    <p>One shoulder and one arm are sheathed in shell. The rest is left bare for the paying public.</p>
