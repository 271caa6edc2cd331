name: Caravan Master
type: npc
icon: caravan
prototypeToken: { actorLink: false, disposition: 0 }
system:
  description: <p>A dwarf who has counted every jar twice before you wake.</p>
  wants: To arrive on the promised day, with or without everyone.
  notes: <p>One wagon has a false floor, and whatever is under it needs feeding.</p>
  many: true
items:
  - { type: weapon, slug: crossbow }
  - { type: armor, slug: quilted-coat, system: { worn: true } }
  - name: Hire on the Spot
    type: move
    icon: coins
    system: { category: npc, trigger: They offer good pay to replace their dead guards. }
  - name: Lighten the Load
    type: move
    icon: bindle
    system: { category: npc, trigger: They leave the slowest traveler behind. }
