name: "Give Chase"
type: move
icon: sprint
sort: 550
system:
  origin: rules
  category: expedition
  trigger: When something flees and you go after it.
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
    - { results: [full], text: "You run them into a dead end, or onto ground with nowhere to hide." }
    - { results: [partial], text: They have one trick left., picks: [{ lists: [prey], by: target }] }
    - { results: [miss], text: "The chase leads you where you should not be, and the GM makes a move." }
  lists:
    - id: prey
      options:
        - { id: obstacle, text: "They are nearly yours, but something still lies between you" }
        - { id: ground, text: "They hole up. You know the place, and it will be hard to crack" }
        - { id: wheel, text: They spin about and come at you }
