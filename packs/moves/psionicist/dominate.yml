name: Dominate
type: move
icon: puppet
system:
  origin: rules
  owner: psionicist
  trigger: When you plant a command in someone's mind, given time and physical intimacy with them.
  description: >-
    <p>The intimacy may be mutual or one-sided. You can spend the hold whenever you like, whatever the
    circumstances.</p>
  tags: [psionic]
  rolls: [{ stat: int }]
  target: one
  outcomes:
    - results: [full]
      text: The command is planted.
      consequences: [{ type: hold, amount: 3, lasts: kept }]
    - results: [partial]
      text: The command is planted.
      consequences: [{ type: hold, amount: 1, lasts: kept }]
    - results: [miss]
      text: You hurt them, and gain nothing.
      consequences: [{ type: harm, amount: 1, tags: [ap] }]
  lists:
    - id: leash
      options:
        - { id: pain, text: "Deal them 1 harm, ap", consequences: [{ type: harm, amount: 1, tags: [ap] }] }
        - id: falter
          text: Give them −1 right now
          when: [{ on: target, is: [pc] }]
          consequences: [{ type: revise, amount: -1 }]
        - { id: obeyed, text: "They fulfill the command: all the hold is spent", spendsAll: true }
  spends: [leash]
