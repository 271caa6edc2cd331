name: Nature's Caress
type: move
icon: healing
system:
  origin: rules
  owner: druid
  trigger: When you lay hands on the wounded and draw the land's life into them.
  description: >-
    <p>It works once a scene for each patient.</p>
  rolls: [{ stat: wis }]
  target: one
  limits: [{ when: [{ on: harm, is: ["0"], not: true }], text: This is only for the wounded. }]
  outcomes:
    - results: [full]
      text: The land gives freely, and the flesh knits.
      consequences: [{ type: heal, amount: 1 }]
    - results: [partial]
      text: >-
        The flesh knits, but the power keeps pouring. Test Your Courage to stop before you defile the ground around you.
      consequences: [{ type: heal, amount: 1 }, { type: move, move: test-your-courage }]
    - results: [miss]
      text: >-
        The wound stays open and the ground around you turns to ash. Both your minds fall open to the Dragon, as on a
        miss.
      consequences:
        - { type: move, move: open-your-psyche, result: miss }
        - { type: move, to: target, move: open-your-psyche, result: miss, when: [{ on: target, is: [pc] }] }
