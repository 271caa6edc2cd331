name: Well Spider
type: npc
icon: spider-face
prototypeToken: { actorLink: false, disposition: -1 }
system:
  description: <p>The rope in this well is oddly silky.</p>
  wants: For someone to lean a little farther.
  notes: <p>Its victims hang alive in the shaft for a week. One of them is worth a reward.</p>
  armor: { base: 1 }
  many: true
items:
  - name: Fangs
    type: weapon
    icon: fangs
    system: { harm: 2, tags: [intimate, ap], price: 0 }
  - name: Reel In
    type: move
    icon: grab
    system: { category: npc, trigger: It pulls someone into the well by its sticky rope. }
  - name: Spill the Brood
    type: move
    icon: spider-face
    system: { category: npc, trigger: It sends hundreds of its young over the rim. }
