name: The Broken Collars
type: gang
icon: manacles
prototypeToken: { actorLink: false, disposition: -1 }
system:
  description: <p>Escaped pit fighters, each wearing half of a slave ring.</p>
  notes: >-
    <p>They want the man who sold them, and will burn whatever he is standing in. They cannot resist a challenge to
    single combat. Bounty hunters dog their trail.</p>
  adjustments:
    size: { effect: { type: size, size: small } }
    headcount: { effect: { type: headcount, of: members, text: about 12 } }
    harm: { note: Arena weapons, effect: { type: number, of: harm, mode: set, amount: 3 } }
    armor: { note: Arena plate, effect: { type: number, of: armor, mode: set, amount: 2 } }
    tags: { effect: { type: traits, of: tags, add: [savage] } }
    weakness: { effect: { type: traits, of: vulnerabilities, add: [reprisals] } }
