name: Things Speak
type: move
icon: amphora
system:
  origin: rules
  owner: trader
  trigger: When you examine or handle an interesting thing.
  rolls: [{ stat: int }]
  outcomes:
    - results: [full]
      text: Ask the GM.
      picks: [{ lists: [questions], count: 3 }]
    - results: [partial]
      text: Ask the GM.
      picks: [{ lists: [questions], count: 1 }]
    - results: [miss]
      text: Your psyche opens to the Dragon.
      consequences: [{ type: move, move: open-your-psyche, result: miss }]
  lists:
    - id: questions
      label: Questions
      options:
        - { id: holder, text: Who was the last to handle it before me? }
        - { id: maker, text: Who was its maker? }
        - { id: passions, text: What strong feelings were last felt near it? }
        - { id: words, text: What words were last spoken near it? }
        - { id: flaw, text: "What is wrong with it, and how could I mend it?" }
