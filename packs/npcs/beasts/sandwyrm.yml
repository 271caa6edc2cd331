name: Sandwyrm
type: npc
icon: worm-mouth
prototypeToken: { actorLink: false, disposition: -1 }
system:
  description: <p>A dune that moves against the wind.</p>
  wants: Whatever is making that rhythm.
  notes: <p>It is blind and cannot cross bedrock. A drum on a running beast will draw it off for miles.</p>
  size: medium
  armor: { base: 2 }
  many: true
items:
  - name: Grinding Maw
    type: weapon
    icon: worm-mouth
    system: { harm: 3, tags: [hand, area, messy], price: 0 }
  - name: Open the Ground
    type: move
    icon: sandstorm
    system: { category: npc, trigger: "It opens a pit, and everything nearby slides in." }
  - name: Swallow Whole
    type: move
    icon: fangs
    system: { category: npc, trigger: It swallows someone alive. Its armor does not protect it from inside. }
