name: "Herbalism Kit: Revive"
type: move
icon: life-in-the-balance
system:
  origin: rules
  category: gear
  owner: druid
  trigger: When you use your kit to revive someone who is dying, spend up to 3 stock.
  rolls: [{ stat: stock }]
  target: one
  limits: [{ when: [{ on: health, is: [dying, out] }], text: This is only for the dying. }]
  outcomes:
    - results: [full]
      text: They live.
      consequences: [{ type: heal, downTo: 4, stabilize: true }]
    - results: [partial]
      text: They live, barely.
      consequences: [{ type: heal, downTo: 5, stabilize: true }]
    - results: [miss]
      text: You cannot save them.
      consequences: [{ type: death }]
