name: Water Spirit
type: move
icon: water-splash
system:
  origin: rules
  category: following
  owner: elementalist
  trigger: When you bathe someone's wound in water and ask the spirit to close it.
  description: >-
    <p>This is Nature's Caress, rolled with Int, except that a miss leaves the land unharmed. It works once a scene for
    each patient.</p>
  rolls: [{ stat: int }]
  playsAs: { move: natures-caress, results: replace }
  outcomes:
    - results: [miss]
      text: >-
        The water runs off and heals nothing. The land is spared, but both your minds fall open to the Dragon, as on a
        miss.
      consequences:
        - { type: move, move: open-your-psyche, result: miss }
        - { type: move, to: target, move: open-your-psyche, result: miss, when: [{ on: target, is: [pc] }] }
