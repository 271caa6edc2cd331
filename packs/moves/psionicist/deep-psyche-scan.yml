name: Deep Psyche Scan
type: move
icon: brain
system:
  origin: rules
  owner: psionicist
  trigger: When you sink into the mind of someone you hold close for a long while, as a lover or as a captor.
  description: >-
    <p>Spend the hold before you let them go. Each hold buys a question, which their player answers honestly.</p>
  tags: [psionic]
  rolls: [{ stat: int }]
  target: one
  outcomes:
    - results: [full]
      text: Door after door swings open.
      consequences: [{ type: hold, amount: 3 }]
    - results: [partial]
      text: You force one door.
      consequences: [{ type: hold, amount: 1 }]
    - results: [miss]
      text: Something tears inside them, and you learn nothing.
      consequences: [{ type: harm, amount: 1, tags: [ap] }]
  lists:
    - id: questions
      label: Questions for their player
      options:
        - { id: lowest, text: When did you sink furthest? }
        - { id: guilt, text: "What guilt do you carry, and who could lift it?" }
        - { id: plans, text: What are you plotting that nobody knows? }
        - { id: cracks, text: Where are the cracks in your mind and spirit? }
  spends: [questions]
