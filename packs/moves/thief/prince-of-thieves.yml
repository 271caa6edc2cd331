name: Prince of Thieves
type: move
icon: bandit
system:
  origin: rules
  owner: thief
  trigger: When you lay down the law to your gang.
  rolls: [{ stat: str }]
  following: gang
  outcomes:
    - results: [full]
      text: They remember why you are in charge.
      picks: [{ lists: [obedience], count: 3 }]
    - results: [partial]
      text: They grumble and finger their knives. What you do not pick goes against you.
      picks: [{ lists: [obedience], count: 1 }]
    - results: [miss]
      text: One of them has had enough, and comes for your place in earnest.
  lists:
    - id: obedience
      options:
        - { id: obey, text: Your order is carried out }
        - { id: no-fight, text: Nobody raises a hand against you }
        - { id: no-example, text: Nobody needs to be punished as a lesson }
