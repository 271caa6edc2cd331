name: A Season's Protection
type: gear
icon: shaking-hands
system:
  origin: filled
  description: >-
    <p>The gang that owns your street leaves your stall alone, and may even discourage the others.</p>
