name: The Alliance
type: move
icon: secret-door
system:
  origin: rules
  owner: preserver
  trigger: When a session begins, send word to your hidden friends.
  description: >-
    <p>You or the GM may spend your hold at any moment of the session. Nobody has to explain how your ally knew to
    come.</p>
  occasion: session-start
  rolls: [{ stat: int }]
  outcomes:
    - results: [full]
      text: The Alliance is watching over you. When its help comes, you have +1 forward.
      consequences: [{ type: hold, amount: 1, forward: 1, lasts: session }]
    - results: [partial]
      text: The Alliance can spare someone.
      consequences: [{ type: hold, amount: 1, lasts: session }]
    - results: [miss]
      text: This time the Alliance needs you.
      consequences: [{ type: hold, amount: 1, holder: gm, lasts: session }]
  lists:
    - id: arrival
      options:
        - {
            id: ally,
            text: "An ally steps from the shadows, equipped and informed",
            when: [{ on: result, is: [miss], not: true }],
          }
        - { id: plea, text: "An ally turns up in trouble, begging your help", when: [{ on: result, is: [miss] }] }
  spends: [arrival]
