name: Heartwood Talisman
type: gear
icon: heart-necklace
system:
  origin: filled
  description: <p>On a 10+, you choose only 2 for Defiling. The talisman is a knot of living wood.</p>
  tags: [sorcery]
  price: 4
  effects:
    - { type: picks, when: [{ on: result, is: [full] }], list: defiling, amount: -1 }
