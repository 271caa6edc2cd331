name: Cinder Rod
type: gear
icon: skull-staff
system:
  origin: filled
  description: >-
    <p>The last branch of an orchard that died to fuel one spell, and it is hungry still. Your Defiler moves deal +1
    harm.</p>
  tags: [sorcery]
  price: 4
  effects:
    - { type: harm, when: [{ on: tag, is: [defiler] }] }
