name: Salt Mummy
type: npc
icon: mummy-head
prototypeToken: { actorLink: false, disposition: -1 }
system:
  description: <p>A traveler, perfectly kept, still walking with a cup held out.</p>
  wants: The drink that it was once refused.
  notes: >-
    <p>Given water freely, it bows and points to something buried. Otherwise it follows, and never rests.</p>
  armor: { base: 1 }
  many: true
items:
  - name: Parching Grip
    type: weapon
    icon: grab
    system: { harm: 2, tags: [hand, ap], price: 0 }
  - name: Turn Water to Brine
    type: move
    icon: water-drop
    system: { category: npc, trigger: It makes water undrinkable with a touch. }
  - name: Catch Up
    type: move
    icon: footprint
    system: { category: npc, trigger: It catches up while you sleep. }
