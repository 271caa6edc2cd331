name: "Manage Provisions"
type: move
icon: cooking-pot
sort: 660
system:
  origin: filled
  category: expedition
  trigger: When you share out the food and water.
  occasion: provisions
  rolls: [{ stat: wis }]
  target: party
  outcomes:
    - { results: [full], text: You work wonders with little., picks: [{ lists: [cooking] }] }
    - { results: [partial], text: "Each who eats uses up one ration, no more and no less." }
    - { results: [miss], text: "Something has spoiled, leaked or drawn notice, and the GM makes a move." }
  lists:
    - id: cooking
      options:
        - { id: thrift, text: Stretch the rations. The GM says how many of you eat for free }
        - id: feast
          text: Cook a meal to remember. Those who eat take +1 forward
          consequences: [{ type: modifier, to: party, label: Well fed }]
