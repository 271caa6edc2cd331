name: Cannibalism
type: move
icon: meat
system:
  origin: rules
  category: racial
  owner: halfkin
  trigger: When you feed on the flesh of the other peoples to mend your own, eat up to 3 flesh.
  description: >-
    <p>The body of any Man, Elf, Dwarf, Mut or Giant yields 1 flesh: make this move while <em>butchering a body</em> to
    take it, with no roll. Eating more improves the roll, but never heals more than 1 segment.</p>
  rolls: [{ stat: flesh, when: [{ on: fact, is: [butchering a body], not: true }] }]
  outcomes:
    - when: [{ on: fact, is: [butchering a body] }]
      text: You take the best cuts and wrap them for later.
      consequences: [{ type: resource, resource: flesh, amount: 1 }]
    - results: [full]
      when: [{ on: fact, is: [butchering a body], not: true }]
      text: Their strength becomes yours, and 1 segment heals.
      consequences: [{ type: heal, to: self, amount: 1 }]
    - results: [partial]
      when: [{ on: fact, is: [butchering a body], not: true }]
      text: A thin meal. It heals 1 segment if your harm is 3 or less, and does nothing for deeper wounds.
      consequences: [{ type: heal, to: self, amount: 1, when: [{ on: harm, is: ["1", "2", "3"] }] }]
    - results: [miss]
      when: [{ on: fact, is: [butchering a body], not: true }]
      text: The meat has turned. You are sick until you can spare the water to wash it out of you.
      consequences: [{ type: modifier, label: Foul meat, amount: -1, kind: ongoing }]
