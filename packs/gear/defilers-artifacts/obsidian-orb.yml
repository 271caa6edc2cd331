name: Obsidian Orb
type: gear
icon: crystal-ball
system:
  origin: filled
  description: >-
    <p>Roll it under a door or send it as a gift. While the orb is in your view, your sorcery reaches those around it as
    though you saw them.</p>
  tags: [area, close, sorcery]
  price: 4
  effects:
    - type: note
      when:
        - { on: tag, is: [sorcery] }
      text: With the orb in your view, anyone near it counts as seen.
