name: Glass Scorpion
type: npc
icon: scorpion
prototypeToken: { actorLink: false, disposition: -1 }
system:
  description: <p>As long as a cart, and so clear that you see its last meal first.</p>
  wants: To lie in the sun until food steps on it.
  notes: <p>It casts a faint rainbow at dawn and dusk. An unbroken plate is worth 2 barter.</p>
  armor: { base: 2 }
  many: true
items:
  - name: Pincers
    type: weapon
    icon: insect-jaws
    system: { harm: 2, tags: [hand], price: 0 }
  - name: Sting
    type: weapon
    icon: scorpion-tail
    system: { harm: 2, tags: [hand, ap], price: 0 }
  - name: Be There Already
    type: move
    icon: eye-target
    system: { category: npc, trigger: "It ambushes you from plain sight, looking like a heat shimmer." }
  - name: Pin and Lift
    type: move
    icon: grab
    system: { category: npc, trigger: "It holds someone in a claw, ready to sting." }
