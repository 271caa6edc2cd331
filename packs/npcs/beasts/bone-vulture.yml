name: Bone Vulture
type: npc
icon: vulture
prototypeToken: { actorLink: false, disposition: 0 }
system:
  description: <p>Wings as wide as a market awning, and a patient expression.</p>
  wants: To drop something heavy from a great height.
  notes: <p>It roosts within a day of water. Its midden holds whatever its meals were wearing.</p>
  many: true
items:
  - name: Talons
    type: weapon
    icon: claw-slashes
    system: { harm: 2, tags: [hand], price: 0 }
  - name: Snatch the Smallest
    type: move
    icon: grab
    system: { category: npc, trigger: "It carries off a pack, a goat or a halfkin." }
  - name: Mark the Spot
    type: move
    icon: sun
    system: { category: npc, trigger: "It circles overhead, and shows everyone for miles where you are." }
