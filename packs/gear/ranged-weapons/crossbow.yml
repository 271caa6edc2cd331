name: Crossbow
type: weapon
icon: crossbow
system:
  origin: filled
  description: <p>A wooden crossbow, easy to learn and slow to load.</p>
  harm: 3
  material: wood
  tags: [close, reload]
