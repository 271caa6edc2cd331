name: Cross the Wastes
type: move
icon: desert
sort: 100
system:
  origin: rules
  category: adventuring
  trigger: When you travel across the wastes.
  description: >-
    <p>One traveler leads and rolls, and the whole party shares the result. The sun's penalty does not stack.</p>
  occasion: travel
  rolls: [{ stat: wis }]
  target: party
  outcomes:
    - results: [full]
      text: You arrive with no trouble.
    - results: [advanced]
      text: You also arrive early, and find a well, shelter or shortcut that you can use again.
    - results: [partial]
      text: You arrive, but at a cost.
      picks: [{ lists: [tolls], count: 1, by: gm }]
    - results: [miss]
      text: The GM makes a hard move, or picks any of the costs.
      picks: [{ lists: [tolls], count: 4, by: gm, optional: true }]
  lists:
    - id: tolls
      options:
        - { id: delay, text: The trip takes longer than you planned }
        - id: supplies
          text: Your food and water are all gone
          consequences: [{ type: supplies, to: party }]
        - id: sun
          text: "The sun drains you: −1 ongoing until you have had rest and water"
          consequences: [{ type: modifier, to: party, label: Sun-drained, amount: -1, kind: ongoing, lasts: rest }]
        - { id: followed, text: "Someone follows you, or learns that you are there" }
