name: Dune Runner
type: move
icon: run
system:
  origin: rules
  category: racial
  owner: elf
  trigger: Speed is your armor. You have 2 armor in little or nothing, and 1 armor in clothes that are only for show.
  description: >-
    <p>In real armor, count that armor instead.</p>
  effects:
    - { type: armor, mode: base, amount: 2, when: [{ on: wearing, is: [naked] }] }
    - { type: armor, mode: base, amount: 1, when: [{ on: wearing, is: [fashion] }] }
