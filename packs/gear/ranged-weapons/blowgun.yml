name: Blowgun
type: weapon
icon: dart
system:
  origin: filled
  description: <p>A hollow reed that shoots venomed spines.</p>
  harm: 1
  material: wood
  tags: [close, ap, reload]
