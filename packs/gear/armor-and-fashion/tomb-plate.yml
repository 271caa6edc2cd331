name: Tomb Plate
type: armor
icon: breastplate
system:
  origin: filled
  description: >-
    <p>A heavy suit of metal plate from a king's tomb. Its old wards give 1 armor even against ap attacks.</p>
  kind: metal
  tags: [heavy, sorcery, valuable]
  price: 10
  effects:
    - { type: armor, mode: piercing }
