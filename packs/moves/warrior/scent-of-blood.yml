name: Scent of Blood
type: move
icon: bloody-sword
system:
  origin: rules
  owner: warrior
  trigger: When a session begins, roll to turn up at a battle.
  description: >-
    <p>You or the GM can spend your hold at any time in the session. It must be a true battle, and not violence between
    just a couple of people.</p>
  occasion: session-start
  rolls: [{ stat: int }]
  outcomes:
    - results: [full]
      text: The hold can put you at a battle, with +1 forward.
      consequences: [{ type: hold, amount: 1, forward: 1, lasts: session }]
    - results: [partial]
      text: The hold can put you at a battle.
      consequences: [{ type: hold, amount: 1, lasts: session }]
    - results: [miss]
      text: The GM's hold can put you at a battle, pinned down.
      consequences: [{ type: hold, amount: 1, holder: gm, lasts: session }]
  lists:
    - id: arrival
      options:
        - { id: arrive, text: You are at a battle, when: [{ on: result, is: [miss], not: true }] }
        - { id: pinned, text: "You are at a battle, and pinned down", when: [{ on: result, is: [miss] }] }
  spends: [arrival]
