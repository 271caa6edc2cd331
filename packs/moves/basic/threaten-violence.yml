name: Threaten Violence
type: move
icon: fist
sort: 10
system:
  origin: rules
  category: basic
  trigger: When you back a demand with the promise of harm.
  description: >-
    <p>Mean it: if they defy you, the blow lands. This is also how you attack someone who has no way to hit back; the
    wound is then your demand.</p>
  rolls: [{ stat: str }]
  target: foes
  armed: true
  outcomes:
    - results: [full]
      text: They believe you, and they have nowhere to wriggle.
      picks: [{ lists: [demand], count: 1, by: target }]
    - results: [advanced]
      text: Defiance never crosses their mind. They must give in.
    - results: [partial]
      text: They believe you, but they have room to wriggle.
      picks: [{ lists: [demand, evasions], count: 1, by: target }]
    - results: [miss]
      text: The threat falls flat or sets off something worse. The GM says which.
  lists:
    - id: demand
      options:
        - { id: give-in, text: Give in to the demand }
        - id: resist
          text: Defy it, and take the weapon's harm
          when: [{ on: result, is: [advanced], not: true }]
          consequences: [{ type: strike }]
    - id: evasions
      options:
        - { id: clear-out, text: Scramble clear }
        - { id: hole-up, text: Hole up behind something solid }
        - { id: placate, text: Hand over whatever might placate }
        - { id: back-away, text: "Retreat slowly, palms open" }
        - { id: talk, text: "Talk: the truth, or a pleasing lie" }
