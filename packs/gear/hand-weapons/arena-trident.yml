name: Arena Trident
type: weapon
icon: trident
system:
  origin: filled
  description: >-
    <p>Three blunt tines, for pinning someone to the wall while the stands make up their minds.</p>
  material: bone
  tags: [hand, forceful]
