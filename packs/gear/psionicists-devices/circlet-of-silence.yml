name: Circlet of Silence
type: gear
icon: tiara
system:
  origin: filled
  description: >-
    <p>A band of dull fossil ivory. Under it your thoughts are your own, and no Psionicist's move or device can reach
    you.</p>
  tags: [worn, psi]
  price: 4
  effects:
    - { type: immunity, tags: [psionic, psi] }
