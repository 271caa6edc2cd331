name: Mind Thorn
type: gear
icon: crystal-wand
system:
  origin: filled
  description: >-
    <p>When a Psionicist move lets you harm someone whom you have touched with this quartz needle, you deal +1 harm.
    To add it when you spend hold, first switch on <em>target touched</em> on your sheet.</p>
  tags: [touch, psi]
  price: 3
  effects:
    - { type: harm, when: [{ on: tag, is: [psionic] }, { on: fact, is: [target touched] }] }
