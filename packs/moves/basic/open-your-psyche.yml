name: Open Your Psyche
type: move
icon: dragon-orb
sort: 70
system:
  origin: rules
  category: basic
  trigger: When you lower the walls of your mind and let the Dragon in.
  description: >-
    <p>The Dragon looks back: the GM may put a few questions to you, and you must answer. If nothing is left to learn,
    the GM says so.</p>
  rolls: [{ stat: int }]
  outcomes:
    - results: [full]
      text: >-
        The vision is sharp. The GM reveals, in detail, something you did not know about the matter at hand, and may
        question you in return.
    - results: [advanced]
      text: For one breath you see past the Dragon, to what lies behind it.
    - results: [partial]
      text: >-
        The vision swims like heat haze. The GM hints at something you did not know about the matter at hand, and may
        question you in return.
    - results: [miss]
      text: The Dragon turns its eye on you. The GM says what it finds, and what it leaves behind.
