name: Shell Shield
type: gear
icon: tribal-shield
system:
  origin: filled
  description: >-
    <p>A tortoise's back with a rawhide grip. While it is on your arm, you have +1 armor against ranged attacks.</p>
  tags: [worn]
  effects:
    - { type: armor, when: [{ on: weapon, is: [close, far] }] }
