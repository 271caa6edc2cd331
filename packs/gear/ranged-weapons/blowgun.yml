name: Blowgun
type: weapon
icon: dart
system:
  origin: filled
  description: >-
    <p>A hollow reed and a pinch of venomed cactus spines. It makes no more noise than a sigh.</p>
  harm: 1
  material: wood
  tags: [close, ap, reload]
