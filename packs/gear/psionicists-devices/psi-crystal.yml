name: Psi-Crystal
type: gear
icon: floating-crystal
system:
  origin: filled
  description: >-
    <p>Something turns slowly at its heart, and it is hard to look away. One look lays a mind as open to your Psionicist
    moves as an hour in your arms would.</p>
  tags: [close, psi]
  price: 4
  effects:
    - type: note
      when:
        - { on: move, is: [deep-psyche-scan, dominate] }
      text: One look into the crystal stands in for time and intimacy.
