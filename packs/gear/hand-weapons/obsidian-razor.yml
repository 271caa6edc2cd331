name: Obsidian Razor
type: weapon
icon: shard-sword
system:
  origin: filled
  description: >-
    <p>A flake of black glass no longer than a thumb. The cut is felt only afterwards.</p>
  harm: 3
  material: obsidian
  tags: [intimate, blade]
