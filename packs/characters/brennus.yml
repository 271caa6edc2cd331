name: Brennus
type: character
icon: spartan-helmet
players: observer
prototypeToken: { actorLink: true, disposition: 1 }
system:
  status: spare
  look: Male, busted face, weary eyes, muscular body
  description: >-
    <p>Forty bouts bought his freedom, and children still chalk his name on walls. He bows before he kills, and has
    never learned what to do with a quiet day.</p>
  notes: <p>You let one opponent live, against the crowd's wish. Who was it, and what did it cost you?</p>
  barter: 2
  stats:
    str: { base: 2 }
    dex: { base: 0 }
    con: { base: 0 }
    wis: { base: -1, highlighted: true }
    cha: { base: 2, highlighted: true }
    int: { base: -1 }
items:
  - { type: race, slug: mut }
  - { type: theme, slug: gladiator }
  - { type: move, slug: strength-from-slavery, system: { grantedBy: race:mut } }
  - { type: move, slug: stunning-presence }
  - { type: move, slug: glorious-courage }
  - name: Encore
    type: weapon
    icon: crossed-swords
    system: { harm: 3, tags: [hand, blade], material: obsidian, price: 1 }
  - name: The Old Leash
    type: weapon
    icon: whip
    system: { harm: 2, tags: [hand, area, valuable], material: bone, price: 2 }
  - { type: armor, slug: pit-harness, system: { worn: true } }
  - { type: weapon, slug: weighted-net }
  - { type: gear, slug: waterskin }
  - { type: gear, slug: rations }
