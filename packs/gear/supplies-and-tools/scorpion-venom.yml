name: Scorpion Venom
type: gear
icon: poison-bottle
system:
  origin: filled
  description: >-
    <p>One dose. Smeared on a blade, it adds 2 harm to one blow: switch on <em>blade envenomed</em> for that roll, and then mark the venom as needing a refill.</p>
  tags: [refill]
  effects:
    - { type: harm, amount: 2, when: [{ on: weapon, is: [blade] }, { on: fact, is: [blade envenomed] }] }
