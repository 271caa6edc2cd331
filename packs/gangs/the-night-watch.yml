name: The Night Watch
type: legion
icon: guards
prototypeToken: { actorLink: false, disposition: -1 }
system:
  description: <p>Lanterns, boots and a list of doors.</p>
  notes: >-
    <p>They want a quiet district and their cut of it. They come in force, by the front, an hour after their informer
    leaves. Their captain owes everything to one templar.</p>
  adjustments:
    size: { effect: { type: size, size: medium } }
    headcount: { effect: { type: headcount, of: members, text: about 35 } }
    harm: { note: Clubs and spears, effect: { type: number, of: harm, mode: set, amount: 2 } }
    armor: { note: Quilted coats, effect: { type: number, of: armor, mode: set, amount: 1 } }
    tags: { effect: { type: traits, of: tags, add: [unruly] } }
    weakness: { effect: { type: traits, of: vulnerabilities, add: [obligation] } }
