name: Act Stealthily
type: move
icon: hooded-figure
sort: 20
system:
  origin: rules
  category: basic
  trigger: When you use stealth to keep hidden, to sneak in or to steal.
  rolls: [{ stat: dex }]
  outcomes:
    - results: [full]
      text: You stay unnoticed, get close to someone, or take the thing without its owner knowing.
    - results: [advanced]
      text: You also leave no trace that points to you.
    - results: [partial]
      text: You get there but will soon be found, get close but at a cost, or take the thing but they know it.
    - results: [miss]
      text: The GM makes a move.
