name: Water Merchant
type: npc
icon: two-coins
prototypeToken: { actorLink: false, disposition: 0 }
system:
  description: <p>Plump as a full skin, with a tame fountain in the courtyard.</p>
  wants: A drought, though not so bad that the customers die.
  notes: <p>Has been paying to have the public cisterns cracked. The mason kept the receipts.</p>
  frail: true
  many: true
items:
  - { type: weapon, slug: jeweled-dagger }
  - { type: armor, slug: nobles-silks, system: { worn: true } }
  - name: Buy Your Debt
    type: move
    icon: scroll-unfurled
    system: { category: npc, trigger: "They buy a debt of yours, so that you now owe them." }
  - name: Shut the Tap
    type: move
    icon: water-drop
    system: { category: npc, trigger: "They cut off your street's water, and blame you." }
