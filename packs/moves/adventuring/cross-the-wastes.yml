name: Cross the Wastes
type: move
icon: desert
sort: 100
system:
  origin: rules
  category: adventuring
  trigger: When you set out over open desert.
  description: >-
    <p>One traveler leads and rolls, and the whole party shares the result. The sun's penalty does not stack with
    itself.</p>
  occasion: travel
  rolls: [{ stat: wis }]
  target: party
  outcomes:
    - results: [full]
      text: The sands let you pass. You arrive with nothing lost.
    - results: [advanced]
      text: >-
        You arrive early, and the road gives up a secret: a well, a shelter or a shortcut that is yours to use again.
    - results: [partial]
      text: You arrive, but the desert takes its toll.
      picks: [{ lists: [tolls], count: 1, by: gm }]
    - results: [miss]
      text: The wastes show their teeth. The GM takes as many tolls as they please, or does something worse.
      picks: [{ lists: [tolls], count: 4, by: gm, optional: true }]
  lists:
    - id: tolls
      options:
        - { id: delay, text: The journey drags on past your reckoning }
        - { id: supplies, text: The last ration is eaten and the last skin is dry }
        - id: sun
          text: "The heat wrings you out: −1 ongoing until you have had rest and water"
          consequences: [{ type: modifier, to: party, label: Sun-drained, amount: -1, kind: ongoing }]
        - { id: followed, text: "Someone has your trail, or knows that you have come" }
