name: Water Spirit
type: move
icon: water-splash
system:
  origin: rules
  category: following
  owner: elementalist
  trigger: When you pour water on a wound to heal it.
  description: <p>It works as Nature's Caress, but a miss never defiles. Each patient can have it once a scene.</p>
  rolls: [{ stat: int }]
  playsAs: { move: natures-caress, results: replace }
  outcomes:
    - results: [miss]
      text: Nothing heals, and both your psyches open to the Dragon.
      consequences:
        - { type: move, move: open-your-psyche, result: miss }
        - { type: move, to: target, move: open-your-psyche, result: miss, when: [{ on: target, is: [pc] }] }
