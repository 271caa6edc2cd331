name: Cistern Lurker
type: npc
icon: salamander
prototypeToken: { actorLink: false, disposition: -1 }
system:
  description: <p>A blind, white, wagon-long thing that has lain in the dark since there were rivers.</p>
  wants: To keep its water still.
  notes: >-
    <p>It hunts by ripples and cannot bear sunlight. It is also why the water is clean: kill it, and the cistern fouls
    within a year.</p>
  armor: { base: 1 }
  many: true
items:
  - name: Soft, Wide Mouth
    type: weapon
    icon: fangs
    system: { harm: 3, tags: [hand], price: 0 }
  - name: Pull Under
    type: move
    icon: grab
    system: { category: npc, trigger: It drags someone into deep water. }
  - name: Drown the Light
    type: move
    icon: water-drop
    system: { category: npc, trigger: It puts out every torch with a splash. }
