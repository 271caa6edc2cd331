name: Crossbow
type: weapon
icon: crossbow
system:
  origin: filled
  description: >-
    <p>A week's drill turns a potter into a killer, so the templars like to know who owns one.</p>
  harm: 3
  material: wood
  tags: [close, reload]
