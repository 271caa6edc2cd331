name: Bolt of Silk
type: gear
icon: rolled-cloth
system:
  origin: filled
  description: >-
    <p>Reeled from cave spiders, by workers who are replaced often.</p>
  tags: [valuable]
  price: 3
