name: Dominate
type: move
icon: puppet
system:
  origin: rules
  owner: psionicist
  trigger: When you bury an order in the mind of someone you hold close for a long while, as a lover or as a captor.
  description: >-
    <p>Say what the order is. Until they obey, you may spend the hold whenever you please, however far away they
    are.</p>
  tags: [psionic]
  rolls: [{ stat: int }]
  target: one
  outcomes:
    - results: [full]
      text: The order takes root, deep and barbed.
      consequences: [{ type: hold, amount: 3, lasts: kept }]
    - results: [partial]
      text: The order lodges just under the surface.
      consequences: [{ type: hold, amount: 1, lasts: kept }]
    - results: [miss]
      text: Their mind rips rather than bends, and the order is lost.
      consequences: [{ type: harm, amount: 1, tags: [ap] }]
  lists:
    - id: leash
      options:
        - { id: pain, text: "Twist the barb: 1 harm, ap", consequences: [{ type: harm, amount: 1, tags: [ap] }] }
        - id: falter
          text: "Cloud their mind: −1 to the roll they just made"
          when: [{ on: target, is: [pc] }]
          consequences: [{ type: revise, amount: -1 }]
        - { id: obeyed, text: "They have obeyed: all the hold is spent", spendsAll: true }
  spends: [leash]
