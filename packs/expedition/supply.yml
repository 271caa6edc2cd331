name: "Supply"
type: move
icon: swap-bag
sort: 600
system:
  origin: rules
  category: expedition
  trigger: When you look for a particular, uncommon thing, and say whom you ask.
  rolls: [{ stat: cha }]
  outcomes:
    - { results: [full], text: "They know where to get it, at a fair price." }
    - { results: [partial], text: There is a catch., picks: [{ lists: [snag], by: gm }] }
    - { results: [miss], text: The GM makes a move. }
  lists:
    - id: snag
      options:
        - { id: dear, text: The price is higher than you expected }
        - { id: shoddy, text: There is only a poor substitute }
        - { id: middlemen, text: You must go through a contact's contact }
        - { id: sold, text: Someone else has just got it }
        - { id: different, text: "There is none here, but another thing might do" }
