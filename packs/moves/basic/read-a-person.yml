name: Read a Person
type: move
icon: semi-closed-eye
sort: 60
system:
  origin: rules
  category: basic
  trigger: When you study someone in a tense exchange.
  description: >-
    <p>Spend the hold while the two of you are still dealing with each other. Each hold buys a question, which their
    player answers honestly.</p>
  rolls: [{ stat: wis }]
  target: one
  outcomes:
    - results: [full]
      text: Every glance and pause gives them away.
      consequences: [{ type: hold, amount: 3 }]
    - results: [advanced]
      text: They can hide nothing. Your questions need not come from the list.
    - results: [partial]
      text: Their mask slips for a moment.
      consequences: [{ type: hold, amount: 1 }]
    - results: [miss]
      text: You give away more than you learn. The GM says what comes of it.
  lists:
    - id: questions
      label: Questions for their player
      options:
        - { id: truth, text: Are you lying to me? }
        - { id: feeling, text: What do you feel under that face? }
        - { id: intent, text: What is your next step? }
        - { id: wish, text: What are you hoping for from me? }
        - { id: lever, text: What would it take to make you do this? }
        - { id: any, text: A question of your own, when: [{ on: result, is: [advanced] }] }
  spends: [questions]
