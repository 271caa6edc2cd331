name: Cannibalism
type: move
icon: meat
system:
  origin: rules
  category: racial
  owner: halfkin
  trigger: When you eat harvested flesh to heal your wounds, spend 1 to 3 flesh.
  description: >-
    <p>Harvesting a body gives 1 flesh, if it was a Man, Elf, Dwarf, Mut or Giant: make this move with <em>butchering a
    body</em> switched on. Eating more improves the roll, but not the healing.</p>
  rolls: [{ stat: flesh, when: [{ on: fact, is: [butchering a body], not: true }] }]
  spendMin: 1
  outcomes:
    - when: [{ on: fact, is: [butchering a body] }]
      text: You harvest the meat.
      consequences: [{ type: resource, resource: flesh, amount: 1 }]
    - results: [full]
      when: [{ on: fact, is: [butchering a body], not: true }]
      text: The flesh heals you.
      consequences: [{ type: heal, to: self, amount: 1 }]
    - results: [partial]
      when: [{ on: fact, is: [butchering a body], not: true }]
      text: The flesh heals you only if your harm is within the rays.
      consequences: [{ type: heal, to: self, amount: 1, when: [{ on: harm, is: ["1", "2", "3"] }] }]
    - results: [miss]
      when: [{ on: fact, is: [butchering a body], not: true }]
      text: You are sick until you flush it out with water.
      consequences: [{ type: modifier, label: Foul meat, amount: -1, kind: ongoing }]
