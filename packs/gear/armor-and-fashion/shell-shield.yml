name: Shell Shield
type: gear
icon: tribal-shield
system:
  origin: filled
  description: <p>It gives +1 armor against ranged attacks while it is on your arm.</p>
  tags: [worn]
  effects:
    - { type: armor, when: [{ on: weapon, is: [close, far] }] }
