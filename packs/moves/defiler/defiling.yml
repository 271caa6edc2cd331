name: Defiling
type: move
icon: dead-wood
system:
  origin: rules
  owner: defiler
  trigger: When you work sorcery, the life around you pays for it.
  description: >-
    <p>The stronger the spell, the more it devours, and it spares your friends no more than your foes. An Arcane Blast
    defiles with its own roll. For any other spell, say what you mean it to do and roll this move.</p>
  tags: [sorcery, defiler]
  rolls: [{ stat: int }]
  target: foes
  outcomes:
    - results: [full]
      text: The spell gorges itself on everything that lives nearby.
      picks: [{ lists: [defiling], count: 3 }]
    - results: [partial]
      text: The spell feeds on what is nearest.
      picks: [{ lists: [defiling], count: 1 }]
    - results: [miss]
      text: The spell slips its leash and feeds where it likes.
      picks: [{ lists: [defiling], count: 3, by: gm, optional: true }]
  lists:
    - id: defiling
      label: Defiling
      options:
        - { id: blight, text: "The land dies: green things blacken, and nothing will root in the ash again" }
        - id: drain
          text: "Life is torn from all near you: 1 harm, ap"
          consequences: [{ type: harm, to: others, amount: 1, tags: [ap] }]
        - id: stun
          text: "All near you reel and drop: s-harm, ap"
          consequences: [{ type: harm, to: others, amount: 0, tags: [s-harm, ap] }]
  effects:
    - { type: results, mode: add, when: [{ on: tag, is: [sorcery] }, { on: move, is: [defiling], not: true }] }
