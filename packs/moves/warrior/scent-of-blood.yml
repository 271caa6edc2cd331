name: Scent of Blood
type: move
icon: bloody-sword
system:
  origin: rules
  owner: warrior
  trigger: When a session begins, taste the wind for slaughter.
  description: >-
    <p>You or the GM may spend your hold at any moment of the session. It takes a true battle; a scuffle among a few
    people is not enough.</p>
  occasion: session-start
  rolls: [{ stat: int }]
  outcomes:
    - results: [full]
      text: Blood will be spilled, and you will be there and ready, with +1 forward as you arrive.
      consequences: [{ type: hold, amount: 1, forward: 1, lasts: session }]
    - results: [partial]
      text: Blood will be spilled, and you will be there.
      consequences: [{ type: hold, amount: 1, lasts: session }]
    - results: [miss]
      text: The battle will find you first.
      consequences: [{ type: hold, amount: 1, holder: gm, lasts: session }]
  lists:
    - id: arrival
      options:
        - {
            id: arrive,
            text: "A battle breaks out, and there you stand",
            when: [{ on: result, is: [miss], not: true }],
          }
        - {
            id: pinned,
            text: "A battle breaks out, and you are trapped in the thick of it",
            when: [{ on: result, is: [miss] }],
          }
  spends: [arrival]
