name: Quilted Coat
type: armor
icon: armor-vest
system:
  origin: filled
  description: <p>A thick coat of layered linen.</p>
