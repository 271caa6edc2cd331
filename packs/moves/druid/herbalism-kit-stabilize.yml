name: "Herbalism Kit: Stabilize"
type: move
icon: herbs-bundle
system:
  origin: rules
  category: gear
  owner: druid
  trigger: When you work to save someone at harm 4 or 5, spend up to 3 stock from your kit.
  rolls: [{ stat: stock }]
  target: one
  limits: [{ when: [{ on: harm, is: ["4", "5"] }], text: This is only for someone at harm 4 or 5. }]
  outcomes:
    - results: [full]
      text: The bleeding stops, and their harm falls to 1. It is almost a clean job.
      picks: [{ lists: [complications], count: 1, by: gm }]
      consequences: [{ type: heal, downTo: 1, stabilize: true }]
    - results: [partial]
      text: The bleeding stops, and their harm falls to 1. It was a near thing.
      picks: [{ lists: [complications], count: 2, by: gm }]
      consequences: [{ type: heal, downTo: 1, stabilize: true }]
    - results: [miss]
      text: Your remedy only makes it worse.
      consequences: [{ type: harm, amount: 1, tags: [ap, hazard] }]
  lists:
    - id: complications
      label: Complications
      options:
        - { id: immobile, text: They cannot be moved until they are splinted and bound }
        - id: thrashing
          text: "They thrash through the numbing herbs: Test Your Courage"
          consequences: [{ type: move, move: test-your-courage }]
        - { id: delirious, text: They drift between waking and darkness for a day or two }
        - id: costly
          text: "It takes 1 more stock, if the kit has any left"
          consequences: [{ type: resource, resource: stock, amount: -1 }]
        - { id: bedridden, text: They will not leave their bed for a week or more }
        - { id: vigil, text: Someone must sit with them day and night for several days }
