name: Dream Oil
type: gear
icon: perfume-bottle
system:
  origin: filled
  description: >-
    <p>A dab on bare skin softens the mind behind it. Your Psionicist moves earn +1 hold over someone you have touched
    with it.</p>
  tags: [touch, psi]
  price: 3
  effects:
    - type: boost
      when:
        - { on: tag, is: [psionic] }
        - { on: fact, is: [target touched] }
      of: hold
