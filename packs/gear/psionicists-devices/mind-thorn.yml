name: Mind Thorn
type: gear
icon: crystal-wand
system:
  origin: filled
  description: >-
    <p>A quartz needle whose tip breaks off unfelt, and aches whenever you think of it. Your Psionicist moves deal +1
    harm to someone it has pricked.</p>
  tags: [touch, psi]
  price: 3
  effects:
    - { type: harm, when: [{ on: tag, is: [psionic] }, { on: fact, is: [target touched] }] }
