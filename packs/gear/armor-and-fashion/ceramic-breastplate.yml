name: Ceramic Breastplate
type: armor
icon: abdominal-armor
system:
  origin: filled
  description: >-
    <p>Glazed tiles on a harness. Any potter can replace the ones that saved your life.</p>
