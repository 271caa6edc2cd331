name: The Alliance
type: move
icon: secret-door
system:
  origin: rules
  owner: preserver
  trigger: When a session begins, roll for the Alliance's aid.
  description: >-
    <p>You or the GM can spend your hold at any time in the session. Why they came need not be explained.</p>
  occasion: session-start
  rolls: [{ stat: int }]
  outcomes:
    - results: [full]
      text: The hold can bring you help, with +1 forward.
      consequences: [{ type: hold, amount: 1, forward: 1, lasts: session }]
    - results: [partial]
      text: The hold can bring you help.
      consequences: [{ type: hold, amount: 1, lasts: session }]
    - results: [miss]
      text: The GM's hold can bring someone who needs your help.
      consequences: [{ type: hold, amount: 1, holder: gm, lasts: session }]
  lists:
    - id: arrival
      options:
        - id: ally
          text: One of the Alliance comes to help, with the right gear and knowledge
          when: [{ on: result, is: [miss], not: true }]
        - { id: plea, text: One of the Alliance comes to you in need, when: [{ on: result, is: [miss] }] }
  spends: [arrival]
