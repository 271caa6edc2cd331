name: "Steeped in Lore"
type: move
icon: book-pile
sort: 580
system:
  origin: rules
  category: expedition
  trigger: When you give hours or days to old scrolls and wine-shop gossip.
  description: <p>The GM may ask where each piece came from. Answer honestly.</p>
  rolls: [{ stat: int }]
  outcomes:
    - { results: [full], text: The pieces fall together., picks: [{ lists: [lore], count: 3 }] }
    - { results: [partial], text: You sift some truth from the chaff., picks: [{ lists: [lore], count: 2 }] }
    - {
        results: [partial, full],
        when: [{ on: picked, is: [unseen], not: true }],
        text: "Unless you cover your tracks, your enemies hear of your questions.",
      }
    - { results: [miss], text: "You ask the wrong person the wrong thing, and the GM makes a move." }
  lists:
    - id: lore
      options:
        - { id: treasure, text: Word of something well worth having }
        - { id: enemy, text: "Word of a foe, or a faction, to be feared" }
        - { id: place, text: "Something handy about a place: its past, its plan or its powers" }
        - { id: unseen, text: You cover your tracks }
