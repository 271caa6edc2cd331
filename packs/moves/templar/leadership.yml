name: Leadership
type: move
icon: rally-the-troops
system:
  origin: rules
  owner: templar
  trigger: When your legion is fighting for you.
  rolls: [{ stat: str }]
  following: legion
  outcomes:
    - results: [full]
      consequences: [{ type: hold, amount: 3 }]
    - results: [partial]
      consequences: [{ type: hold, amount: 1 }]
    - results: [partial, full]
      text: Each hold buys one order in this fight.
    - results: [miss]
      text: The legion turns against you, or tries to give you up to your enemy.
  lists:
    - id: orders
      label: Orders
      options:
        - { id: advance, text: Advance hard }
        - { id: stand, text: Hold firm against a hard advance }
        - { id: retreat, text: Retreat in good order }
        - { id: mercy, text: Show the defeated mercy }
        - { id: last-stand, text: "Fight to the death, every one" }
  spends: [orders]
