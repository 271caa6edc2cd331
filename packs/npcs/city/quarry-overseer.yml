name: Quarry Overseer
type: npc
icon: whip
prototypeToken: { actorLink: false, disposition: -1 }
system:
  description: <p>A former slave, with the brand burned over and a louder voice than anyone's.</p>
  wants: To meet the quota and never go back on the rope.
  notes: <p>Hides the number of the dead to keep drawing their rations, and feeds the living with them.</p>
  many: true
items:
  - { type: weapon, slug: overseers-whip }
  - { type: weapon, slug: club }
  - { type: armor, slug: lizard-hide-jerkin, system: { worn: true } }
  - name: Punish the Nearest
    type: move
    icon: whip
    system: { category: npc, trigger: They hurt someone else for your defiance. }
  - name: Know Your Face
    type: move
    icon: angry-eyes
    system: { category: npc, trigger: They accuse one of you of being a runaway slave. }
