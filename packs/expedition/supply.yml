name: "Supply"
type: move
icon: swap-bag
sort: 600
system:
  origin: rules
  category: expedition
  trigger: When you hunt for one particular rare thing, and say whom you ask.
  rolls: [{ stat: cha }]
  outcomes:
    - { results: [full], text: "They point you straight to it, and the price is honest." }
    - { results: [partial], text: It is not so simple., picks: [{ lists: [snag], by: gm }] }
    - { results: [miss], text: "Your asking is noticed, and the GM makes a move." }
  lists:
    - id: snag
      options:
        - { id: dear, text: The price is higher than you hoped }
        - { id: shoddy, text: Only a shoddy imitation is on offer }
        - { id: middlemen, text: The way to it runs through a chain of go-betweens }
        - { id: sold, text: Another buyer has just walked off with it }
        - { id: different, text: "There is none, though a different thing could serve" }
