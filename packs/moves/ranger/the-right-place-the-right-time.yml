name: The Right Place, The Right Time
type: move
icon: sundial
system:
  origin: rules
  owner: ranger
  trigger: When a session begins, follow your feet.
  description: >-
    <p>You or the GM may spend your hold at any moment of the session. Nobody has to explain how you got there.</p>
  occasion: session-start
  rolls: [{ stat: wis }]
  outcomes:
    - results: [full]
      text: You will be a step ahead when it counts, with +1 forward as you appear.
      consequences: [{ type: hold, amount: 1, forward: 1, lasts: session }]
    - results: [partial]
      text: You will be on the spot when it counts.
      consequences: [{ type: hold, amount: 1, lasts: session }]
    - results: [miss]
      text: You will be on the spot, and wish that you were not.
      consequences: [{ type: hold, amount: 1, holder: gm, lasts: session }]
  lists:
    - id: arrival
      options:
        - {
            id: arrive,
            text: "You were here all along, equipped and informed",
            when: [{ on: result, is: [miss], not: true }],
          }
        - { id: caught, text: "You were here all along, cornered or captive", when: [{ on: result, is: [miss] }] }
  spends: [arrival]
