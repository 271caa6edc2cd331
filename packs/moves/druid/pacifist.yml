name: Pacifist
type: move
icon: peace-dove
system:
  origin: rules
  owner: druid
  trigger: You have +1 armor as long as you care for people and do not fight.
  effects: [{ type: armor, amount: 1, when: [{ on: fact, is: [caring for people] }] }]
