name: Deadsalt Amulet
type: gear
icon: gem-pendant
system:
  origin: filled
  description: >-
    <p>To sorcery, whoever wears this gray lump seems to be barren ground already. No Defiler's move or artifact can
    touch them.</p>
  tags: [worn, sorcery]
  price: 4
  effects:
    - { type: immunity, tags: [defiler, sorcery] }
