name: The Right Place, The Right Time
type: move
icon: sundial
system:
  origin: rules
  owner: ranger
  trigger: When a session begins, roll to be there already at some later moment.
  description: >-
    <p>You or the GM can spend your hold at any time in the session. How you got there need not be explained.</p>
  occasion: session-start
  rolls: [{ stat: wis }]
  outcomes:
    - results: [full]
      text: The hold can have you there already, with +1 forward.
      consequences: [{ type: hold, amount: 1, forward: 1, lasts: session }]
    - results: [partial]
      text: The hold can have you there already.
      consequences: [{ type: hold, amount: 1, lasts: session }]
    - results: [miss]
      text: The GM's hold can have you there already, in trouble.
      consequences: [{ type: hold, amount: 1, holder: gm, lasts: session }]
  lists:
    - id: arrival
      options:
        - id: arrive
          text: "You are already there, with the right gear and knowledge"
          when: [{ on: result, is: [miss], not: true }]
        - {
            id: caught,
            text: "You are already there, but caught, trapped or pinned",
            when: [{ on: result, is: [miss] }],
          }
  spends: [arrival]
