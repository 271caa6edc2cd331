name: Everybody Needs Something
type: move
icon: spy
system:
  origin: rules
  owner: trader
  trigger: When you want to learn about someone whom you judge to be important.
  rolls: [{ stat: wis }]
  outcomes:
    - results: [full]
      text: Ask the GM.
      picks: [{ lists: [questions], count: 3 }]
    - results: [partial]
      text: Ask the GM.
      picks: [{ lists: [questions], count: 1 }]
    - results: [miss]
      text: The GM makes a move.
  lists:
    - id: questions
      label: Questions
      options:
        - { id: fortunes, text: "How are they, and what is going on with them?" }
        - { id: dearest, text: Whom or what do they love most? }
        - { id: circle, text: "Whom do they know, like or trust?" }
        - { id: meeting, text: When am I likely to see them next? }
        - { id: reach, text: "Physically or emotionally, how could I get at them?" }
