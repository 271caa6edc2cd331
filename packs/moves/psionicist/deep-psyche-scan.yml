name: Deep Psyche Scan
type: move
icon: brain
system:
  origin: rules
  owner: psionicist
  trigger: When you read someone deeply, given time and physical intimacy with them.
  description: <p>The intimacy may be mutual, as in an embrace, or one-sided, as when they are tied down.</p>
  tags: [psionic]
  rolls: [{ stat: int }]
  target: one
  outcomes:
    - results: [full]
      consequences: [{ type: hold, amount: 3 }]
    - results: [partial]
      consequences: [{ type: hold, amount: 1 }]
    - results: [partial, full]
      text: Ask while you read them.
    - results: [miss]
      text: You hurt them, and gain nothing.
      consequences: [{ type: harm, amount: 1, tags: [ap] }]
  lists:
    - id: questions
      label: Questions for their player
      options:
        - { id: lowest, text: What was the lowest point of your life? }
        - { id: guilt, text: "What do you long to be forgiven for, and by whom?" }
        - { id: plans, text: What are you secretly planning? }
        - { id: cracks, text: "How are you vulnerable, in mind and soul?" }
  spends: [questions]
