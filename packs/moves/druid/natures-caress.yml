name: Nature's Caress
type: move
icon: healing
system:
  origin: rules
  owner: druid
  trigger: When you touch someone who is wounded.
  description: <p>Each patient can have it once a scene.</p>
  rolls: [{ stat: wis }]
  target: one
  limits: [{ when: [{ on: harm, is: ["0"], not: true }], text: This is only for the wounded. }]
  outcomes:
    - results: [full]
      text: You heal them.
      consequences: [{ type: heal, amount: 1 }]
    - results: [partial]
      text: You heal them, but Test Your Courage to avoid defiling the wild around you.
      consequences: [{ type: heal, amount: 1 }, { type: move, move: test-your-courage }]
    - results: [miss]
      text: Nothing heals, you defile the area around you, and both your psyches open to the Dragon.
      consequences:
        - { type: move, move: open-your-psyche, result: miss }
        - { type: move, to: target, move: open-your-psyche, result: miss, when: [{ on: target, is: [pc] }] }
