name: Dream Oil
type: gear
icon: perfume-bottle
system:
  origin: filled
  description: <p>Your Psionicist moves give +1 hold over someone whom you have touched with it.</p>
  tags: [touch, psi]
  price: 3
  effects:
    - type: boost
      when:
        - { on: tag, is: [psionic] }
        - { on: fact, is: [target touched] }
      of: hold
    # Mind Probe is a swap, so its roll is a Read a Person with no psionic tag.
    - type: boost
      when:
        - { on: move, is: [read-a-person] }
        - { on: stat, is: [int] }
        - { on: tag, is: [psionic], not: true }
        - { on: fact, is: [target touched] }
      of: hold
