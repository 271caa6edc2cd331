name: Obsidian Sword
type: weapon
icon: croc-sword
system:
  origin: filled
  description: <p>A hardwood sword, edged with volcanic glass.</p>
  harm: 3
  material: obsidian
  tags: [hand, blade]
