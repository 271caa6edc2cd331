name: Mirage Eater
type: npc
icon: spectre
prototypeToken: { actorLink: false, disposition: -1 }
system:
  description: <p>Palms, a pool and someone waving, always a little farther on.</p>
  wants: To be believed until you drop.
  notes: >-
    <p>Its body is the size of a dog, and lies under the false pool. The picture is taken from one traveler's memory,
    and gets a detail wrong.</p>
  frail: true
  many: true
items:
  - name: Sip the Mind
    type: weapon
    icon: brain
    system: { harm: 2, tags: [close, ap, psi], price: 0 }
  - name: Show You Home
    type: move
    icon: village
    system: { category: npc, trigger: It shows you your home. Test Your Courage to turn away. }
  - name: Wear a Friend's Face
    type: move
    icon: drama-masks
    system: { category: npc, trigger: "It appears among you, looking like a friend." }
