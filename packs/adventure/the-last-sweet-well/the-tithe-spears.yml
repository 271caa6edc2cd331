name: The Tithe Spears
type: legion
icon: spears
prototypeToken: { actorLink: false, disposition: -1 }
system:
  description: <p>A file of dusty soldiers, and a wagon loaded with empty jars and empty collars.</p>
  notes: >-
    <p>@Link[npc:assessor-rowena] commands them and @Link[npc:sergeant-radko] leads them. They carry water for the
    march out only, so they cannot go home without the well.</p>
  adjustments:
    size: { effect: { type: size, size: small } }
    headcount: { effect: { type: headcount, of: members, text: about 18 } }
    harm: { note: Flint spears, effect: { type: number, of: harm, mode: set, amount: 2 } }
    armor: { note: Hide shields, effect: { type: number, of: armor, mode: set, amount: 1 } }
    weakness: { effect: { type: traits, of: vulnerabilities, add: [desertion] } }
