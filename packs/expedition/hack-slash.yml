name: "Hack & Slash"
type: move
icon: sword-clash
sort: 560
system:
  origin: rules
  category: expedition
  trigger: When you fight toe to toe.
  playsAs: { move: go-into-combat, results: own }
  rolls: [{ stat: str }]
  target: foes
  armed: true
  limits:
    [{ when: [{ on: weapon, is: [hand, intimate, touch, unarmed, gang] }], text: This move is for close quarters. }]
  outcomes:
    - results: [full]
      text: Your blow goes home.
      consequences: [{ type: strike }]
      picks: [{ lists: [edge] }]
    - results: [full]
      consequences: [{ type: counter, when: [{ on: picked, is: [evade], not: true }] }]
    - results: [partial]
      text: Your blow goes home, and so does theirs.
      consequences: [{ type: strike }, { type: counter }]
    - { results: [miss], text: "They are quicker than you, and the GM makes a move." }
  lists:
    - id: edge
      options:
        - { id: evade, text: "Slip, spoil or turn their attack" }
        - id: press
          text: "Take their blow to land a harder one: +1d6 damage, or +1 harm under the Sol"
          consequences: [{ type: attack, extraDice: 1 }]
