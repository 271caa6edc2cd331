name: Obsidian Sword
type: weapon
icon: croc-sword
system:
  origin: filled
  description: >-
    <p>Leaves of volcanic glass, set in resin along a hardwood spine. Every parry costs it a tooth.</p>
  harm: 3
  material: obsidian
  tags: [hand, blade]
