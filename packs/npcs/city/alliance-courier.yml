name: Alliance Courier
type: npc
icon: cowled
prototypeToken: { actorLink: false, disposition: 1 }
system:
  description: <p>A seller of lamp wicks, with one green thread in the bundle.</p>
  wants: To get a living seedling across the city by dawn.
  notes: <p>Knows three names and one cellar, and does not expect to hold out under questioning.</p>
  frail: true
  many: true
items:
  - { type: weapon, slug: sling }
  - name: Ask a Small Favor
    type: move
    icon: sprout
    system: { category: npc, trigger: "They ask you to keep a package until tomorrow, unopened." }
  - name: Open a Wall
    type: move
    icon: footprint
    system: { category: npc, trigger: They show you a secret way out. }
