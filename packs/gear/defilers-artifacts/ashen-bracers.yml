name: Ashen Bracers
type: gear
icon: bracers
system:
  origin: filled
  description: <p>They give 1 armor when you wear no other armor. They are cuffs of fused cinder.</p>
  tags: [worn, sorcery]
  price: 3
  effects:
    - { type: armor, when: [{ on: wearing, is: [naked, fashion] }], mode: base }
