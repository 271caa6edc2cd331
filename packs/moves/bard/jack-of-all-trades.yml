name: Jack of All Trades
type: move
icon: juggler
system:
  origin: rules
  owner: bard
  trigger: When there is downtime, in play or between sessions, choose which jobs to work.
  description: >-
    <p>You can work as many as your juggling, which starts at 2 and rises by 1 with each job that you gain later. A job
    that you do not work brings no profit and no catastrophe.</p>
  occasion: downtime
  rolls: [{ stat: cha }]
  outcomes:
    - results: [full]
      text: All goes well.
      consequences: [{ type: jobs, state: profit }]
    - results: [partial]
      text: You pick the job that fails. If you worked only one, it profits.
      consequences: [{ type: jobs, state: mixed }]
    - results: [miss]
      text: Nothing goes well.
      consequences: [{ type: jobs, state: catastrophe }]
  effects: [{ type: juggling, amount: 2 }]
