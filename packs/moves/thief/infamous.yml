name: Infamous
type: move
icon: wanted-reward
system:
  origin: rules
  owner: thief
  trigger: When you first come face to face with someone who matters, by your own reckoning.
  rolls: [{ stat: cha }]
  target: one
  outcomes:
    - results: [full]
      text: Your name got here first, and it gives you the upper hand. Say what tale reached them; they act on it.
      consequences: [{ type: modifier, label: Reputation, amount: 1, againstTarget: true }]
    - results: [partial]
      text: Your name got here first. Say what tale reached them; they act on it.
    - results: [miss]
      text: Your name got here first, and the GM says what tale came with it.
