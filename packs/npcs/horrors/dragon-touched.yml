name: Dragon-Touched
type: npc
icon: angry-eyes
prototypeToken: { actorLink: false, disposition: 0 }
system:
  description: <p>Someone who opened their mind too far. Their shadow has wings.</p>
  wants: To pass on a message too large for a skull.
  notes: >-
    <p>Everything that they say is true, though some of it has not happened yet. Their family is still looking for
    them.</p>
  many: true
items:
  - name: Scream
    type: weapon
    icon: psychic-waves
    system: { harm: 2, tags: [close, area, ap, loud, psi], price: 0 }
  - name: Say Your Secret
    type: move
    icon: conversation
    system: { category: npc, trigger: "They tell everyone a secret of yours, in your own voice." }
  - name: Hold the Door Open
    type: move
    icon: brain
    system: { category: npc, trigger: "If you meet their eyes, you must Open Your Psyche." }
