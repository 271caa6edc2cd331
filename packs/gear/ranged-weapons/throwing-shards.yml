name: Throwing Shards
type: weapon
icon: thrown-daggers
system:
  origin: filled
  description: <p>Slivers of obsidian, carried by the fistful.</p>
  harm: 1
  material: obsidian
  tags: [close, thrown, infinite]
