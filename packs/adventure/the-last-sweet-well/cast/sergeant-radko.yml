name: Sergeant Radko
type: npc
icon: brute
prototypeToken: { actorLink: false, disposition: -1 }
system:
  description: <p>A graying giant who carries the column's water on his own back, and shares it out exactly.</p>
  wants: To bring every one of his spears home alive.
  notes: >-
    <p>He was taken for a tithe himself, at nine years old. He will obey until he is ordered to chain a child. The
    spears would follow him before they followed Rowena.</p>
  size: small
items:
  - { type: weapon, slug: stone-maul }
  - { type: armor, slug: bone-brigandine, system: { worn: true } }
  - name: Give One Warning
    type: move
    icon: angry-eyes
    system: { category: npc, trigger: "He says what he will do at the count of three, and does it." }
  - name: Look the Other Way
    type: move
    icon: eye-target
    system: { category: npc, trigger: "He lets a fugitive go, once." }
