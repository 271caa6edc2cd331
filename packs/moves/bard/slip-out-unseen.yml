name: Slip Out Unseen
type: move
icon: exit-door
system:
  origin: rules
  owner: bard
  trigger: When you point out your way out and make for it.
  rolls: [{ stat: dex }]
  outcomes:
    - results: [full]
      text: By the time anyone looks, there is only a swaying curtain.
    - results: [partial]
      text: The way is open, at a price. The GM says what you would lose, or what would come along with you.
      picks: [{ lists: [answer], answer: true }]
    - results: [miss]
      text: They catch you with one leg over the sill, and no way to defend yourself.
  lists:
    - id: answer
      options:
        - { id: go, text: Pay it and go }
        - { id: stay, text: Stay }
