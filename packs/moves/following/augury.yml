name: Augury
type: move
icon: crystal-ball
system:
  origin: filled
  category: following
  trigger: When you reach into the Dragon through a medium that grants augury, such as a relic or a cult.
  description: >-
    <p>Unless you lift these limits, the effect is brief, shallow and local, and leaks into the world around it.</p>
  rolls: [{ stat: int }]
  outcomes:
    - results: [full]
      text: It works.
      picks: [{ lists: [workings], count: 1 }, { lists: [mastery], count: 2 }]
    - results: [partial]
      text: It works.
      picks: [{ lists: [workings], count: 1 }, { lists: [mastery], count: 1 }]
    - results: [miss]
      text: The GM makes a move, and your medium takes the worst of it.
  lists:
    - id: workings
      label: Effect
      options:
        - { id: reach, text: Reach someone or something through the Dragon }
        - { id: shield, text: Shield someone or something from the Dragon }
        - { id: trap, text: Trap a piece of the Dragon }
        - { id: inscribe, text: Put information into the Dragon }
        - { id: window, text: Open a view into the Dragon }
    - id: mastery
      label: Limits lifted
      options:
        - { id: lasting, text: It lasts }
        - { id: deep, text: It goes deep }
        - { id: wide, text: It reaches widely }
        - { id: sealed, text: It does not leak }
