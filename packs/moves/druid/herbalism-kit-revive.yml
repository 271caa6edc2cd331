name: "Herbalism Kit: Revive"
type: move
icon: life-in-the-balance
system:
  origin: rules
  category: gear
  owner: druid
  trigger: When you fight to bring back someone who is dying, spend up to 3 stock from your kit.
  rolls: [{ stat: stock }]
  target: one
  limits: [{ when: [{ on: harm, is: ["6"] }], text: "This is only for the dying, at harm 6." }]
  outcomes:
    - results: [full]
      text: They gasp and open their eyes, stable at harm 4.
      consequences: [{ type: heal, downTo: 4, stabilize: true }]
    - results: [partial]
      text: A thread of a pulse returns. They are stable at harm 5.
      consequences: [{ type: heal, downTo: 5, stabilize: true }]
    - results: [miss]
      text: No herb could have been enough. They slip away under your hands.
      consequences: [{ type: death }]
