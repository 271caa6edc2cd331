name: Pacifist
type: move
icon: peace-dove
system:
  origin: rules
  owner: druid
  trigger: Blows seem to slide past a healer. You have +1 armor as long as you tend to others and stay out of the fight.
  effects: [{ type: armor, amount: 1, when: [{ on: fact, is: [caring for people] }] }]
