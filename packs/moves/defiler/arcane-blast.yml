name: Arcane Blast
type: move
icon: fire-ray
system:
  origin: rules
  owner: defiler
  trigger: When you Go Into Combat by sorcery.
  description: >-
    <p>The blast is your weapon. One roll settles the fight, the blast's options and its Defiling. To reload, spend an
    action gathering power.</p>
  tags: [sorcery, defiler]
  rolls: [{ stat: int }]
  armed: true
  weapon: { harm: 2, tags: [close, loud, reload, sorcery] }
  playsAs: { move: go-into-combat, results: add }
  outcomes:
    - results: [full]
      picks: [{ lists: [shaping], count: 3 }]
    - results: [partial]
      picks: [{ lists: [shaping], count: 1 }]
  lists:
    - id: shaping
      label: Shape the blast
      options:
        - { id: searing, text: "+1 harm", consequences: [{ type: attack, dealt: 1 }] }
        - { id: rending, text: "+1 harm, and messy", consequences: [{ type: attack, dealt: 1, addTags: [messy] }] }
        - { id: far, text: Add far, consequences: [{ type: attack, addTags: [far] }] }
        - { id: area, text: Add area, consequences: [{ type: attack, addTags: [area] }] }
        - { id: silent, text: Remove loud, consequences: [{ type: attack, removeTags: [loud] }] }
        - { id: sustained, text: Remove reload, consequences: [{ type: attack, removeTags: [reload] }] }
        - { id: ap, text: Add ap, cost: 2, consequences: [{ type: attack, addTags: [ap] }] }
