name: Stunning Presence
type: move
icon: eyeball
system:
  origin: rules
  owner: gladiator
  trigger: When you come into a charged situation, roll to stop NPCs with a look.
  rolls: [{ stat: cha }]
  outcomes:
    - results: [full]
      consequences: [{ type: hold, amount: 2 }]
    - results: [partial]
      consequences: [{ type: hold, amount: 1 }]
    - results: [partial, full]
      text: Your look can stop an NPC.
    - results: [miss]
      text: Your foes at once mark you as their greatest threat.
  lists:
    - id: stare
      options:
        - { id: stare-down, text: "Lock eyes with an NPC here: they freeze or flinch, and cannot act until you stop" }
  spends: [stare]
