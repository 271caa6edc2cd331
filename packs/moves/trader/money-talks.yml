name: Money Talks
type: move
icon: coins-pile
system:
  origin: rules
  owner: trader
  trigger: When you put out word of what you are after, spend up to 3 barter to hurry it along.
  description: >-
    <p>It must be something that money and word of mouth could really fetch.</p>
  rolls: [{ stat: barter }]
  outcomes:
    - results: [full]
      text: It is delivered to your door, and you owe nobody a thing.
    - results: [partial]
      text: You get it, or the next best thing.
    - results: [miss]
      text: You get it, along with a debt, a rival or a history. The GM says which.
