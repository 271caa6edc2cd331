name: "Herbalism Kit: Speed Recovery"
type: move
icon: sleepy
system:
  origin: rules
  category: gear
  owner: druid
  trigger: When you brew a healing sleep for someone at harm 1 to 3, spend 1 stock from your kit.
  cost: { resource: stock, amount: 1 }
  target: one
  limits: [{ when: [{ on: harm, is: ["1", "2", "3"] }], text: This is only for someone at harm 1 to 3. }]
  outcomes:
    - text: The draught will mend them wholly, but it lays them out, painless and helpless, for as much as a week.
      picks: [{ lists: [answer], by: target, answer: true }]
  lists:
    - id: answer
      options:
        - { id: rest, text: Drink and sleep it off, consequences: [{ type: heal, downTo: 0 }] }
        - { id: endure, text: Stay up and heal the slow way }
