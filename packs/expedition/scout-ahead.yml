name: "Scout Ahead"
type: move
icon: spyglass
sort: 620
system:
  origin: rules
  category: expedition
  trigger: When you range out in front, alert for whatever does not belong.
  occasion: scout
  rolls: [{ stat: wis }]
  outcomes:
    - { results: [full], text: The land has few secrets from you., picks: [{ lists: [finds], count: 2 }] }
    - { results: [partial], text: One thing stands out., picks: [{ lists: [finds] }] }
    - { results: [miss], text: "What you missed finds you first, and the GM makes a move." }
  lists:
    - id: finds
      options:
        - { id: drop, text: You will see what waits ahead before it sees you }
        - { id: terrain, text: "The ground offers a quicker way, a refuge or a place to fight. Describe it" }
        - { id: discovery, text: You come upon a Discovery, consequences: [{ type: draw, table: Discoveries }] }
        - {
            id: danger,
            text: "You find traces of a Danger, and the GM says what they may mean",
            consequences: [{ type: draw, table: Dangers }],
          }
