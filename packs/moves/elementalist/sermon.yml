name: Sermon
type: move
icon: public-speaker
system:
  origin: rules
  owner: elementalist
  trigger: When you preach to a crowd, faithful or not.
  description: >-
    <p>If the crowd takes up your fight, click <em>Raise a mob</em> on your Following tab to give it a sheet.</p>
  rolls: [{ stat: int }]
  outcomes:
    - results: [full]
      text: They hang on every word.
      consequences: [{ type: hold, amount: 3 }]
    - results: [partial]
      text: They are yours, for the moment.
      consequences: [{ type: hold, amount: 1 }]
    - results: [miss]
      text: You have roused them, and you are what they are angry at.
  lists:
    - id: commands
      label: The crowd will
      options:
        - { id: deliver, text: Drag out the people you name and hand them over }
        - { id: offer, text: Heap their treasures before you }
        - { id: fight, text: "Take up your fight: a gang of 2 harm and 0 armor, as big as the crowd" }
        - { id: frenzy, text: "Lose themselves in the passion you name: lust, grief, rage, generosity or joy" }
        - { id: disperse, text: Drift home in peace }
  spends: [commands]
