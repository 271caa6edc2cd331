name: "Defend"
type: move
icon: shield-reflect
sort: 540
system:
  origin: rules
  category: expedition
  trigger: When you plant your feet to guard yourself, a friend or a thing.
  description: >-
    <p>Each hold must go on a different option. The rest is lost as soon as you attack, look away, or the danger is over.
    When a blow is on its way, its card offers these options.</p>
  rolls: [{ stat: con }]
  spends: [guard]
  spendsDiffer: true
  outcomes:
    - { results: [full], text: Nothing gets past you., consequences: [{ type: hold, amount: 3 }] }
    - { results: [partial], text: You can cover one opening., consequences: [{ type: hold, amount: 1 }] }
    - { results: [miss], text: "You are out of place when it counts, and the GM makes a move." }
  lists:
    - id: guard
      options:
        - { id: take, text: Step in and take the blow yourself, consequences: [{ type: guard, how: take }] }
        - { id: halve, text: "Halve the blow, or whatever else it does", consequences: [{ type: guard, how: halve }] }
        - { id: draw, text: "Pull every eye off your charge, and onto you" }
        - id: strike
          text: Hit back, with disadvantage on the damage
          consequences: [{ type: guard, how: answer }, { type: strike }, { type: attack, advantage: -1 }]
