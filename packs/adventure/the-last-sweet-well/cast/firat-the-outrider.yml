name: Firat the Outrider
type: npc
icon: turban
prototypeToken: { actorLink: false, disposition: 0 }
system:
  description: <p>An elf in stolen silk, who is always sitting on the next rock when you arrive.</p>
  wants: Watering rights for his tribe, from whoever holds the well next week.
  notes: >-
    <p>He sells news of the party to Rowena and news of Rowena to the party, all of it true. He can fetch thirty runners
    in a night, and they will not leave afterward.</p>
  armor: { base: 1 }
items:
  - { type: weapon, slug: hunting-bow }
  - { type: weapon, slug: bone-scimitar }
  - name: Sell It Twice
    type: move
    icon: two-coins
    system: { category: npc, trigger: He sells whatever you tell him to the other side by dusk. }
  - name: Outrun the Blame
    type: move
    icon: sprint
    system: { category: npc, trigger: He runs away before a fight starts. }
