name: Tithing
type: move
icon: prayer
system:
  origin: rules
  owner: elementalist
  trigger: When a session begins, see what the faithful have laid at your feet.
  description: >-
    <p>Your cult sets the tithe that you roll, and its own surplus and wants. Barter in the surplus goes into your
    purse, and you keep it.</p>
  occasion: session-start
  rolls: [{ stat: tithe }]
  following: cult
  outcomes:
    - results: [full]
      text: The offering bowls brim over. The cult is in surplus.
      consequences: [{ type: fortune, state: surplus }]
    - results: [partial]
      text: They give, and it hurts. The cult has its surplus, and one of its wants too.
      consequences: [{ type: fortune, state: mixed }]
    - results: [miss]
      text: The bowls come back empty. The cult suffers all its wants.
      consequences: [{ type: fortune, state: want }]
