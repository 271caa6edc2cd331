name: Shade Tent
type: gear
icon: camping-tent
system:
  origin: filled
  description: <p>A hide tent that shades four people.</p>
