name: Cinder Rod
type: gear
icon: skull-staff
system:
  origin: filled
  description: <p>Harm that you deal with a Defiler move is 1 higher. The rod is a charred branch.</p>
  tags: [sorcery]
  price: 4
  effects:
    - { type: harm, when: [{ on: tag, is: [defiler] }] }
