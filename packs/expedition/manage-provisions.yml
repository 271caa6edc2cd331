name: "Manage Provisions"
type: move
icon: cooking-pot
sort: 660
system:
  origin: filled
  category: expedition
  trigger: When you prepare and share out the party's food.
  occasion: provisions
  rolls: [{ stat: wis }]
  target: party
  outcomes:
    - { results: [full], text: You make the food count., picks: [{ lists: [cooking] }] }
    - { results: [partial], text: Each who eats uses one ration. }
    - { results: [miss], text: The GM makes a move. }
  lists:
    - id: cooking
      options:
        - { id: thrift, text: Use fewer rations. The GM says how many }
        - id: feast
          text: "Cook well: those who eat take +1 forward"
          consequences: [{ type: modifier, to: party, label: Well fed }]
