name: Watching Idol
type: gear
icon: eye-of-horus
system:
  origin: filled
  description: <p>For your Psionicist moves, anyone who can see this clay figure can see you.</p>
  tags: [area, close, psi]
  price: 4
  effects:
    - type: note
      when:
        - { on: tag, is: [psionic] }
      text: Anyone who can see the idol can see you.
    - type: note
      when:
        - { on: move, is: [read-a-person, help-or-interfere] }
        - { on: stat, is: [int] }
        - { on: tag, is: [psionic], not: true }
      text: Anyone who can see the idol can see you.
