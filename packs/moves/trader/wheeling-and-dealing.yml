name: Wheeling and Dealing
type: move
icon: scales
system:
  origin: rules
  owner: trader
  trigger: When a session begins, roll for your market's surplus or want.
  description: >-
    <p>Your market sets your trade, and its own surplus and wants. Barter in a surplus is yours to keep; barter in a
    want is what you owe.</p>
  occasion: session-start
  rolls: [{ stat: trade }]
  following: holding
  outcomes:
    - results: [full]
      text: The market does well.
      consequences: [{ type: fortune, state: surplus }]
    - results: [partial]
      text: Pick only one surplus. All the barter together is one pick.
      consequences: [{ type: fortune, state: mixed }]
    - results: [miss]
      text: The market does badly.
      consequences: [{ type: fortune, state: want }]
