name: Tithing
type: move
icon: prayer
system:
  origin: rules
  owner: elementalist
  trigger: When a session begins, roll for your cult's surplus or want.
  description: >-
    <p>Your cult sets your tithe, and its own surplus and wants. Barter in the surplus is your own share, to keep.</p>
  occasion: session-start
  rolls: [{ stat: tithe }]
  following: cult
  outcomes:
    - results: [full]
      text: The cult does well.
      consequences: [{ type: fortune, state: surplus }]
    - results: [partial]
      text: The cult gets by.
      consequences: [{ type: fortune, state: mixed }]
    - results: [miss]
      text: The cult goes short.
      consequences: [{ type: fortune, state: want }]
