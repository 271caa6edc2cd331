name: Sermon
type: move
icon: public-speaker
system:
  origin: rules
  owner: elementalist
  trigger: When you address a mob.
  description: >-
    <p>It works on any crowd, your cult or not. If they fight for you, click <em>Raise a mob</em> on your Following tab
    to give them a sheet.</p>
  rolls: [{ stat: int }]
  outcomes:
    - results: [full]
      consequences: [{ type: hold, amount: 3 }]
    - results: [partial]
      consequences: [{ type: hold, amount: 1 }]
    - results: [partial, full]
      text: The mob heeds you.
    - results: [miss]
      text: The crowd turns against you.
  lists:
    - id: commands
      label: The crowd will
      options:
        - { id: deliver, text: Bring people out and hand them over }
        - { id: offer, text: Bring out all that they treasure }
        - { id: fight, text: "Fight for you as one gang: 2 harm, 0 armor, sized by their numbers" }
        - { id: frenzy, text: "Give way to the passion that you choose: sex, grief, brawling, sharing or celebration" }
        - { id: disperse, text: Return quietly to their lives }
  spends: [commands]
