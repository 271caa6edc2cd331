name: Slip Out Unseen
type: move
icon: exit-door
system:
  origin: rules
  owner: bard
  trigger: When you name the route by which you will escape.
  rolls: [{ stat: dex }]
  outcomes:
    - results: [full]
      text: You get away.
    - results: [partial]
      text: You may stay, or go at a cost. The GM says what you must leave behind or take with you.
      picks: [{ lists: [answer], answer: true }]
    - results: [miss]
      text: You are caught halfway out, and vulnerable.
  lists:
    - id: answer
      options:
        - { id: go, text: "Go, and pay the cost" }
        - { id: stay, text: Stay }
