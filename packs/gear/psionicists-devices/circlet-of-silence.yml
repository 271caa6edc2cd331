name: Circlet of Silence
type: gear
icon: tiara
system:
  origin: filled
  description: <p>No Psionicist move or Psionicist gear affects you while you wear it. It is a band of dull ivory.</p>
  tags: [worn, psi]
  price: 4
  effects:
    - { type: immunity, tags: [psionic] }
