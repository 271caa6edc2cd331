name: The Ash Pilgrims
type: gang
icon: fire-shrine
prototypeToken: { actorLink: false, disposition: -1 }
system:
  description: <p>A gray, singing crowd that walks behind a defiler and eats the dust.</p>
  notes: >-
    <p>They want the world finished, so that the next can begin. They fill in wells and fell trees, weeping for joy.
    Most were farmers, and some could be again.</p>
  adjustments:
    size: { effect: { type: size, size: large } }
    headcount: { effect: { type: headcount, of: members, text: about 70 } }
    harm: { note: Stones and bare hands, effect: { type: number, of: harm, mode: set, amount: 1 } }
    tags: { effect: { type: traits, of: tags, add: [mobile, unruly] } }
    weakness: { effect: { type: traits, of: vulnerabilities, add: [disease] } }
