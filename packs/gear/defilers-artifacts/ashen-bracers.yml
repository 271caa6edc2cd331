name: Ashen Bracers
type: gear
icon: bracers
system:
  origin: filled
  description: >-
    <p>Cuffs of fused cinder, from which blows slide away like smoke. They give 1 armor while you wear only fashion, or
    nothing at all.</p>
  tags: [worn, sorcery]
  price: 3
  effects:
    - { type: armor, when: [{ on: wearing, is: [naked, fashion] }], mode: base }
