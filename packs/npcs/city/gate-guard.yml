name: Gate Guard
type: npc
icon: guards
prototypeToken: { actorLink: false, disposition: 0 }
system:
  description: <p>Sunburnt, footsore and three months unpaid.</p>
  wants: To end the shift richer, and unhurt.
  notes: <p>One barter opens the gate. Two makes the guard wonder what you are carrying.</p>
  many: true
items:
  - { type: weapon, slug: flint-spear }
  - { type: armor, slug: quilted-coat, system: { worn: true } }
  - name: Invent a Toll
    type: move
    icon: coins
    system: { category: npc, trigger: They charge a toll on whatever you seem to value most. }
  - name: Sound the Horn
    type: move
    icon: shouting
    system: { category: npc, trigger: "They call six more guards, who arrive within minutes." }
