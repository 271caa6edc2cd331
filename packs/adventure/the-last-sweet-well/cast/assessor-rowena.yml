name: Assessor Rowena
type: npc
icon: egyptian-profile
prototypeToken: { actorLink: false, disposition: -1 }
system:
  description: <p>A templar in spotless white, with a ledger chained to her wrist. She never raises her voice.</p>
  wants: "To go home with full accounts: forty jars, twenty laborers or one sorcerer."
  notes: >-
    <p>Galen escaped on her watch, and the queen has not yet noticed. She would forgive the whole tithe to get him back
    quietly. She keeps every bargain to the letter.</p>
items:
  - { type: weapon, slug: metal-dagger }
  - { type: armor, slug: ceramic-breastplate, system: { worn: true } }
  - { type: gear, slug: templars-seal }
  - name: Offer Fair Terms
    type: move
    icon: wax-seal
    system: { category: npc, trigger: She names a price that someone else will have to pay. }
  - name: Speak With the Queen's Voice
    type: move
    icon: shouting
    system: { category: npc, trigger: She orders you to kneel. Test Your Courage to stay standing. }
