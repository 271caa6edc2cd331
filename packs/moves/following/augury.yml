name: Augury
type: move
icon: crystal-ball
system:
  origin: filled
  category: following
  trigger: When you reach into the Dragon through a medium, such as a relic or a cult in trance.
  description: >-
    <p>You need something that grants augury. Left to itself, the working is brief, shallow, bound to this place, and
    leaks into the world around it.</p>
  rolls: [{ stat: int }]
  outcomes:
    - results: [full]
      text: The medium sings, and the Dragon's power runs where you lead it.
      picks: [{ lists: [workings], count: 1 }, { lists: [mastery], count: 2 }]
    - results: [partial]
      text: The medium shudders, but the way opens.
      picks: [{ lists: [workings], count: 1 }, { lists: [mastery], count: 1 }]
    - results: [miss]
      text: The Dragon lashes back, and your medium takes the worst of it. The GM says what is left.
  lists:
    - id: workings
      label: The working
      options:
        - { id: reach, text: Touch someone or something by way of the Dragon }
        - { id: shield, text: Hide someone or something from the Dragon }
        - { id: trap, text: Snare a shred of the Dragon itself }
        - { id: inscribe, text: Plant a thought in the Dragon's mind }
        - { id: window, text: Part the veil and look in on the Dragon }
    - id: mastery
      label: Limits overcome
      options:
        - { id: lasting, text: It lingers after you let go }
        - { id: deep, text: It sinks far below the surface }
        - { id: wide, text: It spreads well beyond this place }
        - { id: sealed, text: Nothing leaks out of it }
