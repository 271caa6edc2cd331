name: "Herbalism Kit: Stabilize"
type: move
icon: herbs-bundle
system:
  origin: rules
  category: gear
  owner: druid
  trigger: When you use your kit to stabilize and heal someone at harm 2 to 5, spend up to 3 stock.
  rolls: [{ stat: stock }]
  target: one
  limits: [{ when: [{ on: harm, is: ["2", "3", "4", "5"] }], text: This is only for someone at harm 2 to 5. }]
  outcomes:
    - results: [full]
      text: There is a complication.
      picks: [{ lists: [complications], count: 1, by: gm }]
    - results: [partial]
      text: There are complications.
      picks: [{ lists: [complications], count: 2, by: gm }]
    - results: [partial, full]
      when: [{ on: harm, is: ["4", "5"], not: true }]
      consequences: [{ type: heal, downTo: 1, stabilize: true }]
    - results: [partial, full]
      when: [{ on: harm, is: ["4", "5"] }]
      consequences: [{ type: heal, downTo: 2, stabilize: true }]
    - results: [miss]
      text: You hurt them instead.
      consequences: [{ type: harm, amount: 1, tags: [ap, hazard] }]
  lists:
    - id: complications
      label: Complications
      options:
        - { id: immobile, text: They cannot be moved until they are physically stabilized }
        - id: thrashing
          text: "They fight you, despite the herbs for pain: Test Your Courage"
          consequences: [{ type: move, move: test-your-courage }]
        - { id: delirious, text: They drift in and out of waking for a day or two }
        - id: costly
          text: It takes 1 more stock
          consequences: [{ type: resource, resource: stock, amount: -1 }]
        - { id: bedridden, text: They are bedridden and out of action for a week or more }
        - { id: vigil, text: They must be watched and tended constantly for several days }
