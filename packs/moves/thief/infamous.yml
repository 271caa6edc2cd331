name: Infamous
type: move
icon: wanted-reward
system:
  origin: rules
  owner: thief
  trigger: When you meet someone whom you judge to be important.
  rolls: [{ stat: cha }]
  target: one
  outcomes:
    - results: [full]
      text: They know of you. Say what they heard, and they react to suit.
      consequences: [{ type: modifier, label: Reputation, amount: 1, againstTarget: true }]
    - results: [partial]
      text: They know of you. Say what they heard, and they react to suit.
    - results: [miss]
      text: They know of you, and the GM says what they have heard.
