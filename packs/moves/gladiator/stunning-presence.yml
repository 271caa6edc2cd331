name: Stunning Presence
type: move
icon: eyeball
system:
  origin: rules
  owner: gladiator
  trigger: When you stride into a scene that is about to boil over.
  rolls: [{ stat: cha }]
  outcomes:
    - results: [full]
      text: The whole place holds its breath.
      consequences: [{ type: hold, amount: 2 }]
    - results: [partial]
      text: Heads turn.
      consequences: [{ type: hold, amount: 1 }]
    - results: [miss]
      text: Every foe here marks you as the one to bring down first.
  lists:
    - id: stare
      options:
        - { id: stare-down, text: "Lock eyes with an NPC here: they quail, and do nothing until you look away" }
  spends: [stare]
