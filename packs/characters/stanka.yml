name: Stanka
type: character
icon: ogre
players: observer
prototypeToken: { actorLink: true, disposition: 1 }
system:
  status: spare
  look: Female, kind face, sad eyes, massive body
  description: >-
    <p>For nine years she was the gate of a merchant's compound. One morning she walked off with the door's iron
    knocker, and nobody has asked for it back.</p>
  notes: <p>An order made you quit. What were you told to do, and who did it in your place?</p>
  barter: 1
  stats:
    str: { base: 2, highlighted: true }
    dex: { base: 0 }
    con: { base: 1 }
    wis: { base: -1 }
    cha: { base: 1, highlighted: true }
    int: { base: 0 }
items:
  - { type: race, slug: giant }
  - { type: theme, slug: warrior }
  - { type: move, slug: youre-a-fucking-giant, system: { grantedBy: race:giant } }
  - { type: move, slug: hardened }
  - { type: move, slug: scent-of-blood }
  - { type: move, slug: battlefield-intuition }
  - { type: weapon, slug: metal-mace }
  - { type: weapon, slug: stone-maul }
  - { type: weapon, slug: javelins }
  - { type: weapon, slug: club }
  - { type: armor, slug: lizard-hide-jerkin, system: { worn: true } }
  - { type: gear, slug: waterskin }
  - { type: gear, slug: rations }
