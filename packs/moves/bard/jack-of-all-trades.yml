name: Jack of All Trades
type: move
icon: juggler
system:
  origin: rules
  owner: bard
  trigger: When quiet days pass, in play or between sessions, pick which of your jobs to work.
  description: >-
    <p>You can work as many at once as your juggling, which starts at 2 and rises by 1 with each job that you gain
    later. A job left idle neither pays nor goes wrong.</p>
  occasion: downtime
  rolls: [{ stat: cha }]
  outcomes:
    - results: [full]
      text: Every ball stays in the air. Each job that you worked brings its profit.
      consequences: [{ type: jobs, state: profit }]
    - results: [partial]
      text: One job of your choice ends in catastrophe, and the others pay. If you worked only one, it pays.
      consequences: [{ type: jobs, state: mixed }]
    - results: [miss]
      text: It all comes down at once. Each job that you worked ends in catastrophe.
      consequences: [{ type: jobs, state: catastrophe }]
  effects: [{ type: juggling, amount: 2 }]
