name: Mae the Digger
type: npc
icon: miner
prototypeToken: { actorLink: false, disposition: 1 }
system:
  description: <p>She lies in the cool of the lower gallery, crushed from the ribs down and somehow not dead.</p>
  wants: To be told the truth, and to be asked what she wants.
  notes: >-
    <p>She wakes for an hour after each spell. Before the roof fell she heard running water behind the old wall, and
    saw a door with a bronze ring. Without Galen she needs a true healer by dawn.</p>
  frail: true
  harm: { value: 2, stabilized: true }
items:
  - { type: weapon, slug: flint-hatchet }
  - name: Ask the Plain Question
    type: move
    icon: conversation
    system: { category: npc, trigger: "She asks why the water tastes of ash, and watches your face." }
  - name: Draw the Way
    type: move
    icon: treasure-map
    system:
      category: npc
      trigger: She scratches a map to the buried cistern for anyone who is honest with her.
