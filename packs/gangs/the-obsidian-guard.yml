name: The Obsidian Guard
type: legion
icon: dark-squad
prototypeToken: { actorLink: false, disposition: -1 }
system:
  description: <p>Sixty black masks that turn at the same moment.</p>
  notes: >-
    <p>The queen's own, sent when she wants a place to be remembered. They want nothing but the order carried out. Do
    not expect to beat them in the open; they will not march without their water train.</p>
  adjustments:
    size: { effect: { type: size, size: large } }
    headcount: { effect: { type: headcount, of: members, text: about 60 } }
    harm: { note: Obsidian swords, effect: { type: number, of: harm, mode: set, amount: 3 } }
    armor: { note: Chitin scale, effect: { type: number, of: armor, mode: set, amount: 2 } }
    weakness: { effect: { type: traits, of: vulnerabilities, add: [grounded] } }
