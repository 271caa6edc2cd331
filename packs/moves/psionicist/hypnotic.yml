name: Hypnotic
type: move
icon: spiral-bloom
system:
  origin: rules
  owner: psionicist
  trigger: When you have time alone with someone, they grow fixated on you.
  description: >-
    <p>They can work off your hold, 1 for each service. An NPC cannot act against you while you have any. A PC can, but
    you may spend it at any time to distract or inspire them.</p>
  tags: [psionic]
  rolls: [{ stat: int }]
  target: one
  outcomes:
    - results: [full]
      text: You have a hold on them.
      consequences: [{ type: hold, amount: 3, lasts: kept }]
    - results: [partial]
      text: You have a hold on them.
      consequences: [{ type: hold, amount: 2, lasts: kept }]
    - results: [miss]
      text: The same terms apply, the other way round.
      consequences: [{ type: hold, amount: 2, holder: target, lasts: kept }]
  lists:
    - id: services
      label: They work it off
      options:
        - { id: gift, text: They give you a thing that you want }
        - { id: spy, text: They serve as your eyes and ears }
        - { id: defend, text: They fight in your defense }
        - { id: obey, text: They carry out an order of yours }
    - id: obsession
      label: Over a PC
      options:
        - id: distract
          text: "Thoughts of you distract them: they Test Your Courage"
          when: [{ on: target, is: [pc] }]
          consequences: [{ type: move, to: target, move: test-your-courage }]
        - id: inspire
          text: "Thoughts of you inspire them: +1 right now"
          when: [{ on: target, is: [pc] }]
          consequences: [{ type: revise, amount: 1 }]
  spends: [services, obsession]
