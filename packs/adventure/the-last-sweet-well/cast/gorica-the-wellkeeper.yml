name: Gorica the Wellkeeper
type: npc
icon: well
prototypeToken: { actorLink: false, disposition: 1 }
system:
  description: <p>A dwarf with rope scars on both palms, who tastes the first bucket of every day.</p>
  wants: To keep all sixty of her people, including the one who is killing the well.
  notes: >-
    <p>She half knows what Galen is, and has been careful not to find out. She wrote for help because she cannot bring
    herself to choose. The promised pay is the tithe money.</p>
items:
  - { type: weapon, slug: stone-maul }
  - name: Call In a Kindness
    type: move
    icon: water-drop
    system: { category: npc, trigger: "She gives you water, then asks a favor." }
  - name: Close Ranks
    type: move
    icon: village
    system: { category: npc, trigger: She has everyone in Tamarisk deny seeing anything. }
