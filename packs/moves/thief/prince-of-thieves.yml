name: Prince of Thieves
type: move
icon: bandit
system:
  origin: rules
  owner: thief
  trigger: When you try to force your will on your gang.
  rolls: [{ stat: str }]
  following: gang
  outcomes:
    - results: [full]
      text: You get your way.
      picks: [{ lists: [obedience], count: 3 }]
    - results: [partial]
      text: You get only what you choose.
      picks: [{ lists: [obedience], count: 1 }]
    - results: [miss]
      text: One of your gang makes a serious bid to take your place.
  lists:
    - id: obedience
      options:
        - { id: obey, text: They do as you say }
        - { id: no-fight, text: They put up no fight over it }
        - { id: no-example, text: You need not make an example of anyone }
