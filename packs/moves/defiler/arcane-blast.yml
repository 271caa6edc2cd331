name: Arcane Blast
type: move
icon: fire-ray
system:
  origin: rules
  owner: defiler
  trigger: When you Go Into Combat by hurling raw sorcery.
  description: >-
    <p>The blast is a weapon of 2 harm: close, loud, reload, sorcery. One Int roll settles the fight, the shape of the
    blast and its Defiling. To reload, spend an action gathering power.</p>
  tags: [sorcery, defiler]
  rolls: [{ stat: int }]
  armed: true
  weapon: { harm: 2, tags: [close, loud, reload, sorcery] }
  playsAs: { move: go-into-combat, results: add }
  outcomes:
    - results: [full]
      text: The power takes whatever shape you will.
      picks: [{ lists: [shaping], count: 3 }]
    - results: [partial]
      text: The power bucks, and you barely steer it.
      picks: [{ lists: [shaping], count: 1 }]
    - results: [miss]
      text: The blast gutters out or flies wild.
  lists:
    - id: shaping
      label: Shape the blast
      options:
        - { id: searing, text: "Searing: +1 harm", consequences: [{ type: attack, dealt: 1 }] }
        - {
            id: rending,
            text: "Rending: +1 harm, and messy",
            consequences: [{ type: attack, dealt: 1, addTags: [messy] }],
          }
        - { id: far, text: "Reaching: it gains far", consequences: [{ type: attack, addTags: [far] }] }
        - { id: area, text: "Bursting: it gains area", consequences: [{ type: attack, addTags: [area] }] }
        - { id: silent, text: "Silent: it loses loud", consequences: [{ type: attack, removeTags: [loud] }] }
        - {
            id: sustained,
            text: "Sustained: it needs no reload",
            consequences: [{ type: attack, removeTags: [reload] }],
          }
        - { id: ap, text: "Piercing: it ignores armor", cost: 2, consequences: [{ type: attack, addTags: [ap] }] }
