name: Thirst Wasps
type: npc
icon: wasp-sting
prototypeToken: { actorLink: false, disposition: -1 }
system:
  description: <p>A brown smoke that whines, and bends toward sweat.</p>
  wants: Moisture for the nest.
  notes: >-
    <p>Blades do nothing to the swarm; use smoke, fire or a blanket. Followed home, it leads to a comb full of clean
    water.</p>
  many: true
items:
  - name: Stings
    type: weapon
    icon: wasp-sting
    system: { harm: 1, tags: [hand, area, ap], price: 0 }
  - name: Drain the Skins
    type: move
    icon: water-drop
    system: { category: npc, trigger: They puncture and drain your waterskins. }
  - name: Madden the Mounts
    type: move
    icon: trample
    system: { category: npc, trigger: "They make your beasts bolt, loads and all." }
