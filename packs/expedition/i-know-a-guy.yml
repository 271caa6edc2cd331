name: "I Know a Guy"
type: move
icon: three-friends
sort: 590
system:
  origin: rules
  category: expedition
  trigger: When you name someone you know who could help.
  rolls: [{ stat: cha }]
  outcomes:
    - { results: [full], text: "They can help, though perhaps not for free." }
    - { results: [partial], text: There is a catch., picks: [{ lists: [catch] }] }
    - results: [miss]
      text: "There is a catch, and the GM makes a move as well."
      picks: [{ lists: [catch], by: gm }]
  lists:
    - id: catch
      options:
        - { id: favor, text: You must help them first }
        - { id: price, text: They will ask a high price }
        - { id: unfit, text: They are not quite up to it }
        - { id: shifty, text: They are not fully to be trusted }
