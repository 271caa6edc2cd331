name: Jeweled Dagger
type: weapon
icon: sacrificial-dagger
system:
  origin: filled
  description: >-
    <p>Turquoise and amber crowd the hilt. It is the one weapon that manners allow at a noble's table.</p>
  material: obsidian
  tags: [hand, blade, valuable]
  price: 2
