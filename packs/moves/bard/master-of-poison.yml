name: Master of Poison
type: move
icon: poison-bottle
system:
  origin: rules
  owner: bard
  trigger: When you mark a victim whose food or drink could have passed through your hands.
  description: >-
    <p>Anything that they might swallow will do. Roll Dex against an NPC, or Hx against a player's character. The poison
    strikes within a day.</p>
  rolls: [{ stat: dex, when: [{ on: target, is: [pc], not: true }] }, { stat: hx, when: [{ on: target, is: [pc] }] }]
  target: one
  outcomes:
    - results: [full]
      text: They swallow the full dose. It will strike before this hour tomorrow.
      consequences: [{ type: harm, amount: 4, tags: [ap] }]
    - results: [partial]
      text: They swallow only a little. It will strike before this hour tomorrow.
      consequences: [{ type: harm, amount: 2, tags: [ap] }]
    - results: [miss]
      text: The dish goes round the table. The GM names several people who taste it, and deals each 3 harm, ap.
      picks: [{ lists: [stray], by: gm, optional: true }]
  lists:
    - id: stray
      options:
        - id: victim
          text: "Your victim is one of them: 3 harm, ap"
          consequences: [{ type: harm, amount: 3, tags: [ap] }]
