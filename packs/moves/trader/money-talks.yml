name: Money Talks
type: move
icon: coins-pile
system:
  origin: rules
  owner: trader
  trigger: When you put out word that you want something, spend up to 3 barter to hurry it along.
  description: <p>It must be something that could legitimately be had this way.</p>
  rolls: [{ stat: barter }]
  outcomes:
    - results: [full]
      text: You get it, with no strings attached.
    - results: [partial]
      text: You get it, or something close.
    - results: [miss]
      text: You get it, with serious strings attached.
