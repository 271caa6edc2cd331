name: Wheeling and Dealing
type: move
icon: scales
system:
  origin: rules
  owner: trader
  trigger: When a session begins, open your market's books.
  description: >-
    <p>Your market sets the trade that you roll, and its own surplus and wants. Barter in a surplus is yours to keep;
    barter in a want is what you owe.</p>
  occasion: session-start
  rolls: [{ stat: trade }]
  following: holding
  outcomes:
    - results: [full]
      text: Business is roaring. The market yields all its surplus.
      consequences: [{ type: fortune, state: surplus }]
    - results: [partial]
      text: A mixed season. The market yields one surplus, with all its barter counting as one, and suffers one want.
      consequences: [{ type: fortune, state: mixed }]
    - results: [miss]
      text: Dust settles on the stalls. The market suffers all its wants.
      consequences: [{ type: fortune, state: want }]
