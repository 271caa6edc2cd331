name: Heartwood Talisman
type: gear
icon: heart-necklace
system:
  origin: filled
  description: >-
    <p>A knot of living wood that bleeds sap so that the land need not. On a 10+, Defiling takes two picks from you in
    place of three.</p>
  tags: [sorcery]
  price: 4
  effects:
    - { type: picks, when: [{ on: result, is: [full] }], list: defiling, amount: -1 }
