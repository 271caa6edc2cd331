name: Dragon's Sight
type: move
icon: reaper-scythe
system:
  origin: rules
  owner: gladiator
  trigger: When a fight begins and you look to see how it ends.
  description: >-
    <p>Roll once a fight, apart from Go Into Combat. Only NPCs can be named. If there is any way at all for your vision
    to come to pass, the GM sees that it does.</p>
  rolls: [{ stat: int }]
  outcomes:
    - results: [full]
      text: You see who falls and who walks away.
      picks: [{ lists: [fates], count: 2 }]
    - results: [partial]
      text: One fate shows through the dust.
      picks: [{ lists: [fates], count: 1 }]
    - results: [miss]
      text: The corpse in the vision is yours. It haunts you until the fight is over.
      consequences: [{ type: modifier, label: Death foreseen, amount: -1, kind: ongoing, lasts: scene }]
  lists:
    - id: fates
      options:
        - { id: dies, text: Name an NPC who will not survive this fight }
        - { id: lives, text: Name an NPC who will survive it }
