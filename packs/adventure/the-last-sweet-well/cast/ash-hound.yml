name: Ash Hound
type: npc
icon: hyena-head
prototypeToken: { actorLink: false, disposition: -1 }
system:
  description: <p>A jackal that drank from the gray runoff and died, and is still thirsty.</p>
  wants: "Anything wet: a waterskin, an eye, a vein."
  notes: >-
    <p>They come in threes, after dark. Their tracks lead back to the drain below the lower gallery. Clean water poured
    over one lays it to rest.</p>
  frail: true
  many: true
items:
  - name: Dry Jaws
    type: weapon
    icon: fangs
    system: { harm: 2, tags: [hand], price: 0 }
  - name: Go for the Water
    type: move
    icon: water-drop
    system: { category: npc, trigger: It rips open a waterskin before it turns on the owner. }
  - name: Burst Into Dust
    type: move
    icon: sandstorm
    system: { category: npc, trigger: "When killed, it bursts into dust that blinds whoever struck it." }
