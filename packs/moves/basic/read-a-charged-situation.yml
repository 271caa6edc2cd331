name: Read a Charged Situation
type: move
icon: eye-target
sort: 50
system:
  origin: rules
  category: basic
  trigger: When you read a charged situation.
  description: <p>While the situation lasts, every roll that acts on an answer has +1.</p>
  rolls: [{ stat: wis }]
  outcomes:
    - results: [full]
      text: Ask the GM.
      picks: [{ lists: [questions], count: 3 }]
    - results: [advanced]
      text: Your questions need not come from the list.
      picks: [{ lists: [questions], count: 3, repeat: true }]
    - results: [partial]
      text: Ask the GM.
      picks: [{ lists: [questions], count: 1 }]
    - results: [partial, full]
      consequences:
        - {
            type: modifier,
            label: Read the situation,
            amount: 1,
            kind: ongoing,
            fact: acting on an answer,
            lasts: scene,
          }
    - results: [miss]
      text: The GM makes a move.
  lists:
    - id: questions
      label: Questions
      options:
        - { id: route, text: "What is my best way out, in or past?" }
        - { id: weakest, text: Which of my foes is most vulnerable to me? }
        - { id: deadliest, text: Which of my foes is most dangerous? }
        - { id: warning, text: What do I need to watch for? }
        - { id: position, text: What is my enemy's real position? }
        - { id: command, text: Who has control here? }
        - { id: any, text: A question of your own, when: [{ on: result, is: [advanced] }] }
