name: Flint Hatchet
type: weapon
icon: stone-axe
system:
  origin: filled
  description: <p>A short, heavy axe, made for butchering.</p>
  material: stone
  tags: [hand, blade, forceful, messy]
