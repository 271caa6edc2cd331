name: Shell Shield
type: gear
icon: tribal-shield
system:
  origin: filled
  description: <p>While it is on your arm, you have +1 armor, and −1 to Go Into Combat.</p>
  tags: [worn]
  effects:
    - { type: armor }
    - { type: roll, amount: -1, when: [{ on: move, is: [go-into-combat] }] }
