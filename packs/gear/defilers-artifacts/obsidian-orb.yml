name: Obsidian Orb
type: gear
icon: crystal-ball
system:
  origin: filled
  description: <p>Where your sorcery needs you to see someone, seeing this orb is enough.</p>
  tags: [area, close, sorcery]
  price: 4
  effects:
    - type: note
      when:
        - { on: tag, is: [sorcery] }
      text: Seeing the orb counts as seeing your targets.
