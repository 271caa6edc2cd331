name: "Navigate"
type: move
icon: compass
sort: 650
system:
  origin: filled
  category: expedition
  trigger: When you pick the party's way across trackless ground.
  occasion: navigate
  playsAs: { move: cross-the-wastes, results: own }
  rolls: [{ stat: int }]
  outcomes:
    - { results: [full], text: "You make good time and meet no harm. The GM says how far you get." }
    - { results: [partial], text: The way has a surprise in it., picks: [{ lists: [way], by: gm }] }
    - { results: [miss], text: "The horizon has lied to you, and the GM makes a move." }
  lists:
    - id: way
      options:
        - {
            id: discovery,
            text: You stumble on a Discovery that the scout passed by,
            consequences: [{ type: draw, table: Discoveries }],
          }
        - { id: slow, text: "The going is slow, or you drift off your line" }
        - id: danger
          text: You walk into a Danger. Who is surprised depends on how the scout did
          consequences: [{ type: draw, table: Dangers }]
