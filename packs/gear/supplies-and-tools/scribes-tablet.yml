name: Scribe's Tablet
type: gear
icon: wax-tablet
system:
  origin: filled
  description: <p>Two wax leaves and a stylus, for writing that is easily erased.</p>
