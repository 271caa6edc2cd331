name: "Aid"
type: move
icon: hand-of-god
sort: 510
system:
  origin: rules
  category: expedition
  trigger: When another character is about to roll, and you help them.
  target: pc
  outcomes:
    - text: You share any risk, cost or consequence of their roll.
      consequences: [{ type: modifier, to: target, amount: 0, advantage: 1, lasts: scene }]
