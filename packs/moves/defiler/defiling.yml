name: Defiling
type: move
icon: dead-wood
system:
  origin: rules
  owner: defiler
  trigger: When you use sorcery.
  description: >-
    <p>You say who is in the area, allies included. An Arcane Blast defiles with its own roll, as does Bend the Will.
    For any other spell, say what you mean it to do and roll this move.</p>
  tags: [sorcery, defiler]
  rolls: [{ stat: int }]
  target: foes
  outcomes:
    - results: [full]
      text: The spell works, and defiles.
      picks: [{ lists: [defiling], count: 3 }]
    - results: [partial]
      text: The spell works, and defiles.
      picks: [{ lists: [defiling], count: 1 }]
    - results: [miss]
      text: The GM makes a move, and picks how you defile.
      picks: [{ lists: [defiling], count: 3, by: gm, optional: true }]
  lists:
    - id: defiling
      label: Defiling
      options:
        - { id: blight, text: "The area is left lifeless and barren: plants die, and soil becomes ash" }
        - id: drain
          text: All in the area but you take 1 harm, ap
          consequences: [{ type: harm, to: area, amount: 1, tags: [ap] }]
        - id: stun
          text: All in the area but you take s-harm, ap
          consequences: [{ type: harm, to: area, amount: 0, tags: [s-harm, ap] }]
  effects:
    - { type: results, mode: add, when: [{ on: tag, is: [sorcery] }, { on: move, is: [defiling], not: true }] }
