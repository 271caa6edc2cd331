name: Court Poisoner
type: npc
icon: poison-bottle
prototypeToken: { actorLink: false, disposition: 0 }
system:
  description: <p>A delightful guest, who never seems to be hungry.</p>
  wants: To retire, which no employer can allow.
  notes: <p>Carries the antidote to everything in use, and will sell it to the victim for double the fee.</p>
  many: true
items:
  - name: Envenomed Pin
    type: weapon
    icon: poison-bottle
    system: { harm: 3, tags: [intimate, ap], price: 0 }
  - { type: weapon, slug: sleeve-knives }
  - name: Mention the Wine
    type: move
    icon: conversation
    system:
      category: npc
      trigger: They reveal that you drank poison, and name the price of the cure.
  - name: Leave Someone Else's Ring
    type: move
    icon: cloak-dagger
    system: { category: npc, trigger: They plant evidence against one of you. }
