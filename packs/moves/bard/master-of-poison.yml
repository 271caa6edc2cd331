name: Master of Poison
type: move
icon: poison-bottle
system:
  origin: rules
  owner: bard
  trigger: When you have touched something, and name someone who could possibly eat, drink or otherwise swallow it.
  rolls: [{ stat: dex, when: [{ on: target, is: [pc], not: true }] }, { stat: hx, when: [{ on: target, is: [pc] }] }]
  target: one
  outcomes:
    - results: [full]
      text: They swallow it. The harm comes at some point within 24 hours.
      consequences: [{ type: harm, amount: 4, tags: [ap] }]
    - results: [partial]
      text: They swallow it. The harm comes at some point within 24 hours.
      consequences: [{ type: harm, amount: 2, tags: [ap] }]
    - results: [miss]
      text: Several people, whom the GM picks, swallow it and each take 3 harm, ap.
      picks: [{ lists: [stray], by: gm, optional: true }]
  lists:
    - id: stray
      options:
        - id: victim
          text: "Your victim is one of them: 3 harm, ap"
          consequences: [{ type: harm, amount: 3, tags: [ap] }]
