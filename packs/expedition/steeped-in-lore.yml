name: "Steeped in Lore"
type: move
icon: book-pile
sort: 580
system:
  origin: rules
  category: expedition
  trigger: >-
    When you spend hours or days of downtime on research and rumor, in a library, a tavern or any other place of
    learning or talk.
  description: <p>For each choice, the GM may ask how you learned it. Answer truthfully.</p>
  rolls: [{ stat: int }]
  outcomes:
    - { results: [full], text: You learn something., picks: [{ lists: [lore], count: 3 }] }
    - { results: [partial], text: You learn something., picks: [{ lists: [lore], count: 2 }] }
    - results: [partial, full]
      when: [{ on: picked, is: [unseen], not: true }]
      text: "Unless you keep it quiet, your enemies notice your research."
    - { results: [miss], text: The GM makes a move. }
  lists:
    - id: lore
      options:
        - { id: treasure, text: Word of a valuable treasure }
        - { id: enemy, text: Word of a dangerous foe or group }
        - { id: place, text: "A useful fact about the history, layout or politics of an area" }
        - { id: unseen, text: You keep your research quiet }
