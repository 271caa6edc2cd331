name: "Hack & Slash"
type: move
icon: sword-clash
sort: 560
system:
  origin: rules
  category: expedition
  trigger: When you fight hand to hand or at close quarters.
  playsAs: { move: go-into-combat, results: own }
  rolls: [{ stat: str }]
  target: foes
  armed: true
  limits:
    [{ when: [{ on: weapon, is: [hand, intimate, touch, unarmed, gang] }], text: This move is for close quarters. }]
  outcomes:
    - results: [full]
      text: Your attack lands.
      consequences: [{ type: strike }]
      picks: [{ lists: [edge] }]
    - results: [full]
      consequences: [{ type: counter, when: [{ on: picked, is: [evade], not: true }] }]
    - results: [partial]
      text: Both attacks land.
      consequences: [{ type: strike }, { type: counter }]
    - { results: [miss], text: The GM makes a move. }
  lists:
    - id: edge
      options:
        - { id: evade, text: "Dodge, stop or counter their attack" }
        - id: press
          text: "Take their attack to hit harder: +1d6 damage, or +1 harm under the Sol"
          consequences: [{ type: attack, extraDice: 1 }]
