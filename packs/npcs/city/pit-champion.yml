name: Pit Champion
type: npc
icon: barbarian
prototypeToken: { actorLink: false, disposition: 0 }
system:
  description: <p>Oiled, scarred and followed everywhere by children.</p>
  wants: One last great bout, and to be alive after it.
  notes: >-
    <p>Is going blind in the left eye. Anyone who notices has an opening, or a hold over a famous killer.</p>
  hp: { max: 12 }
  many: true
items:
  - { type: weapon, slug: metal-sword }
  - { type: weapon, slug: arena-trident }
  - { type: weapon, slug: weighted-net }
  - { type: armor, slug: chitin-scale, system: { worn: true } }
  - name: Call You Out
    type: move
    icon: shouting
    system: { category: npc, trigger: "They challenge you in public, where refusing has a price." }
  - name: Play With the Catch
    type: move
    icon: grab
    system: { category: npc, trigger: "They disarm you, and dare you to fetch your weapon." }
