name: Obsidian Razor
type: weapon
icon: shard-sword
system:
  origin: filled
  description: <p>A very sharp flake of black glass, no longer than a thumb.</p>
  harm: 3
  material: obsidian
  tags: [intimate, blade]
