name: Dune Runner
type: move
icon: run
system:
  origin: rules
  category: racial
  owner: elf
  trigger: You have 2 armor when naked or nearly so, and 1 armor in fashion that is not armor.
  description: <p>If you wear armor, it counts in place of this.</p>
  effects:
    - { type: armor, mode: base, amount: 2, when: [{ on: wearing, is: [naked] }] }
    - { type: armor, mode: base, amount: 1, when: [{ on: wearing, is: [fashion] }] }
