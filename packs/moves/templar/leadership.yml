name: Leadership
type: move
icon: rally-the-troops
system:
  origin: rules
  owner: templar
  trigger: When you send your legion into battle.
  description: >-
    <p>Each hold buys one order that the legion will obey, at any point in this fight.</p>
  rolls: [{ stat: str }]
  following: legion
  outcomes:
    - results: [full]
      text: They move like the fingers of your own hand.
      consequences: [{ type: hold, amount: 3 }]
    - results: [partial]
      text: They will take one hard order from you today.
      consequences: [{ type: hold, amount: 1 }]
    - results: [miss]
      text: Mutiny. They come for you themselves, or try to sell you to the other side.
  lists:
    - id: orders
      label: Orders
      options:
        - { id: advance, text: Charge home }
        - { id: stand, text: Hold the line against a charge }
        - { id: retreat, text: Fall back in good order }
        - { id: mercy, text: Spare the beaten }
        - { id: last-stand, text: "Give no ground, though every one of you falls" }
  spends: [orders]
