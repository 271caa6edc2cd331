name: Watching Idol
type: gear
icon: eye-of-horus
system:
  origin: filled
  description: >-
    <p>A clay figurine with your eyes. Leave it on a shelf: for your Psionicist moves, whoever can see it stands face to
    face with you.</p>
  tags: [area, close, psi]
  price: 4
  effects:
    - type: note
      when:
        - { on: tag, is: [psionic] }
      text: Whoever can see the idol counts as face to face with you.
    - type: note
      when:
        - { on: move, is: [read-a-person, help-or-interfere] }
        - { on: stat, is: [int] }
        - { on: tag, is: [psionic], not: true }
      text: Whoever can see the idol counts as face to face with you.
