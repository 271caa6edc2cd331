name: Cutpurse
type: npc
icon: hood
prototypeToken: { actorLink: false, disposition: 0 }
system:
  description: <p>All elbows and apologies, and already past you.</p>
  wants: Enough to pay the gang's cut by sundown.
  notes: <p>Knows every roof and drain in the district. A meal buys more loyalty than a beating would.</p>
  frail: true
  many: true
items:
  - { type: weapon, slug: bone-knife }
  - name: Lift the Wrong Thing
    type: move
    icon: grab
    system: { category: npc, trigger: They steal something that matters more than your purse. }
  - name: Take to the Roofs
    type: move
    icon: sprint
    system: { category: npc, trigger: They flee by a way that bears only a light person. }
