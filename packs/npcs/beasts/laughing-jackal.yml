name: Laughing Jackal
type: npc
icon: hyena-head
prototypeToken: { actorLink: false, disposition: -1 }
system:
  description: <p>A rangy scavenger that calls in the voices of people it has eaten.</p>
  wants: To draw one of you away from the fire.
  notes: <p>It understands nothing that it says. Its last words can be a clue to how someone died.</p>
  frail: true
  many: true
items:
  - { name: Bite, type: weapon, icon: fangs, system: { harm: 2, tags: [hand], price: 0 } }
  - name: Cry for Help
    type: move
    icon: shouting
    system: { category: npc, trigger: "It lures someone away with a child's voice, or one that they know." }
  - name: Hamstring
    type: move
    icon: claw-slashes
    system: { category: npc, trigger: "It lames someone with a bite, then follows for days." }
