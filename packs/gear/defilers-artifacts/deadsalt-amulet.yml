name: Deadsalt Amulet
type: gear
icon: gem-pendant
system:
  origin: filled
  description: <p>No Defiler move or Defiler gear affects you while you wear it. It is a lump of gray salt.</p>
  tags: [worn, sorcery]
  price: 4
  effects:
    - { type: immunity, tags: [defiler] }
