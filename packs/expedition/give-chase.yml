name: "Give Chase"
type: move
icon: sprint
sort: 550
system:
  origin: rules
  category: expedition
  trigger: When you go in pursuit of someone or something.
  description: <p>Heading them off covers any way of outmaneuvering them. To wear them down is to outlast them.</p>
  approaches:
    - { id: outrun, label: Outrun or head off }
    - { id: outlast, label: Wear down }
    - { id: track, label: Track or search }
  rolls:
    - { stat: dex, when: [{ on: approach, is: [outrun] }] }
    - { stat: con, when: [{ on: approach, is: [outlast] }] }
    - { stat: wis, when: [{ on: approach, is: [track] }] }
  target: optional
  outcomes:
    - { results: [full], text: "You have them cornered, or caught in the open." }
    - { results: [partial], text: You do not have them yet., picks: [{ lists: [prey], by: target }] }
    - { results: [miss], text: The GM makes a move. }
  lists:
    - id: prey
      options:
        - { id: obstacle, text: One last obstacle lies between you and them }
        - { id: ground, text: "They hole up: you know where, but it is hard to reach" }
        - { id: wheel, text: They suddenly turn and attack }
