name: The Red Veils
type: gang
icon: bandit
prototypeToken: { actorLink: false, disposition: -1 }
system:
  description: <p>Elves who arrive with the sandstorm and leave with the pack beasts.</p>
  notes: >-
    <p>They want a tenth of every caravan, and protect those who pay. They strike at the rear and never stand to
    fight. Every town on the road has a rope waiting for their stragglers.</p>
  adjustments:
    size: { effect: { type: size, size: medium } }
    headcount: { effect: { type: headcount, of: members, text: about 30 } }
    harm: { note: Javelins, effect: { type: number, of: harm, mode: set, amount: 2 } }
    armor: { note: Speed and veils, effect: { type: number, of: armor, mode: set, amount: 1 } }
    tags: { effect: { type: traits, of: tags, add: [mobile, rich] } }
    weakness: { effect: { type: traits, of: vulnerabilities, add: [reprisals] } }
