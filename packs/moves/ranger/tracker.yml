name: Tracker
type: move
icon: footprint
system:
  origin: rules
  owner: ranger
  trigger: When you come into a place, or comb it, for signs of who has passed.
  rolls: [{ stat: wis }]
  outcomes:
    - results: [full]
      text: The ground tells you the whole tale.
      picks: [{ lists: [questions], count: 3 }]
    - results: [partial]
      text: The wind has spared one good print.
      picks: [{ lists: [questions], count: 1 }]
    - results: [miss]
      text: The trail lies, or its maker is closer than you think. The GM says which.
  lists:
    - id: questions
      label: Questions for the GM
      options:
        - { id: who, text: Whose tracks are freshest? }
        - { id: where, text: Where do those tracks lead? }
        - { id: quarry, text: "Did the one I name pass lately, and which way?" }
        - { id: wary, text: Did they move like people braced for a fight? }
        - { id: guarding, text: Did they have something to conceal or to guard? }
