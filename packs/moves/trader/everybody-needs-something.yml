name: Everybody Needs Something
type: move
icon: spy
system:
  origin: rules
  owner: trader
  trigger: When you sift the market's gossip about someone who matters, by your own reckoning.
  rolls: [{ stat: wis }]
  outcomes:
    - results: [full]
      text: Every customer has a piece of the story.
      picks: [{ lists: [questions], count: 3 }]
    - results: [partial]
      text: One rumor rings true.
      picks: [{ lists: [questions], count: 1 }]
    - results: [miss]
      text: Gossip runs both ways. The GM says what your prying stirs up.
  lists:
    - id: questions
      label: Questions for the GM
      options:
        - { id: fortunes, text: How is life treating them? }
        - { id: dearest, text: What is dearest to their heart? }
        - { id: circle, text: Who are their friends and confidants? }
        - { id: meeting, text: When will our paths cross again? }
        - { id: reach, text: "What is the way to their door, or under their skin?" }
