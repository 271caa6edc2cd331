name: A Season's Protection
type: gear
icon: shaking-hands
system:
  origin: filled
  description: <p>The gang that runs your street leaves you alone for a season.</p>
