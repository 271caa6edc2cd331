name: Psi-Crystal
type: gear
icon: floating-crystal
system:
  origin: filled
  description: <p>For your Psionicist moves, you have time and intimacy with anyone who just gazes into it.</p>
  tags: [close, psi]
  price: 4
  effects:
    - type: note
      when:
        - { on: move, is: [deep-psyche-scan, dominate] }
      text: A gaze into the crystal counts as time and intimacy.
