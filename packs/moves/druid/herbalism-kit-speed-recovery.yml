name: "Herbalism Kit: Speed Recovery"
type: move
icon: sleepy
system:
  origin: rules
  category: gear
  owner: druid
  trigger: When you use your kit to speed the recovery of someone at harm 1 to 5.
  target: one
  limits: [{ when: [{ on: harm, is: ["1", "2", "3", "4", "5"] }], text: This is only for someone at harm 1 to 5. }]
  outcomes:
    - text: They can recover by lying helpless, immobile but free of pain, for several days to a week.
      picks: [{ lists: [answer], by: target, answer: true }]
  lists:
    - id: answer
      options:
        - id: rest
          text: Rest and recover, for 1 stock
          consequences: [{ type: resource, resource: stock, amount: -1 }, { type: heal, downTo: 0 }]
        - { id: endure, text: Heal in the usual time }
