name: Arena Trident
type: weapon
icon: trident
system:
  origin: filled
  description: <p>A spear with three tines, made for pinning a foe.</p>
  material: bone
  tags: [hand, forceful]
