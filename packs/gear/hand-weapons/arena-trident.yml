name: Arena Trident
type: weapon
icon: trident
system:
  origin: filled
  description: <p>A spear with three tines, made for pinning a foe.</p>
  harm: 3
  material: bone
  tags: [hand, forceful]
