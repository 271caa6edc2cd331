name: The Gutter Princes
type: gang
icon: hood
prototypeToken: { actorLink: false, disposition: -1 }
system:
  description: <p>Thin young knives in stolen finery, lounging on every roof of one street.</p>
  notes: >-
    <p>They want to be feared by someone important. They attack from above, five to one, and scatter as soon as one of
    them is badly hurt.</p>
  adjustments:
    size: { effect: { type: size, size: small } }
    headcount: { effect: { type: headcount, of: members, text: about 15 } }
    harm: { note: Knives and roof tiles, effect: { type: number, of: harm, mode: set, amount: 2 } }
    tags: { effect: { type: traits, of: tags, add: [savage] } }
    weakness: { effect: { type: traits, of: vulnerabilities, add: [desertion] } }
