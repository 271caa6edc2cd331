name: Dragon's Sight
type: move
icon: reaper-scythe
system:
  origin: rules
  owner: gladiator
  trigger: When you go into combat, also roll to foresee who dies or lives.
  description: >-
    <p>Roll this once a fight, separately from Go Into Combat. Only NPCs can be named. If there is any way at all for it to
    come true, the GM sees that it does.</p>
  rolls: [{ stat: int }]
  outcomes:
    - results: [full]
      text: You foresee two fates.
      picks: [{ lists: [fates], count: 2 }]
    - results: [partial]
      text: You foresee one fate.
      picks: [{ lists: [fates], count: 1 }]
    - results: [miss]
      text: You see your own death. The penalty lasts the whole fight.
      consequences: [{ type: modifier, label: Death foreseen, amount: -1, kind: ongoing, lasts: scene }]
  lists:
    - id: fates
      options:
        - { id: dies, text: Name an NPC who will die }
        - { id: lives, text: Name an NPC who will live }
