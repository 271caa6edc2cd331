name: Read a Person
type: move
icon: semi-closed-eye
sort: 60
system:
  origin: rules
  category: basic
  trigger: When you read a person.
  rolls: [{ stat: wis }]
  target: one
  outcomes:
    - results: [full]
      consequences: [{ type: hold, amount: 3 }]
    - results: [advanced]
      text: Your questions need not come from the list.
    - results: [partial]
      consequences: [{ type: hold, amount: 1 }]
    - results: [partial, full]
      text: Ask while you interact with them.
    - results: [miss]
      text: The GM makes a move.
  lists:
    - id: questions
      label: Questions for their player
      options:
        - { id: truth, text: Are you telling the truth? }
        - { id: feeling, text: How do you really feel? }
        - { id: intent, text: What do you mean to do? }
        - { id: wish, text: What would you like me to do? }
        - { id: lever, text: How could I get you to ___? }
        - { id: any, text: A question of your own, when: [{ on: result, is: [advanced] }] }
  spends: [questions]
