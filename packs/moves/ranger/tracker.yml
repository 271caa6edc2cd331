name: Tracker
type: move
icon: footprint
system:
  origin: rules
  owner: ranger
  trigger: When you enter or examine an area.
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
        - { id: who, text: Who was the last to pass this way? }
        - { id: where, text: "Whoever passed last, where are they going?" }
        - { id: quarry, text: "Was ___ here lately, and which way did they go?" }
        - { id: wary, text: Did they expect trouble? }
        - { id: guarding, text: Did they try to hide or protect anything? }
