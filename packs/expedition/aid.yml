name: "Aid"
type: move
icon: hand-of-god
sort: 510
system:
  origin: rules
  category: expedition
  trigger: When you lend a hand to a friend who has yet to throw the dice.
  target: pc
  outcomes:
    - text: They roll with advantage, and whatever goes wrong for them lands on you too.
      consequences: [{ type: modifier, to: target, amount: 0, advantage: 1, lasts: scene }]
