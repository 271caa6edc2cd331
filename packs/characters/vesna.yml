name: Vesna
type: character
icon: dwarf-face
players: observer
prototypeToken: { actorLink: true, disposition: 1 }
system:
  status: spare
  look: Female, weathered face, focused eyes, sturdy body
  description: >-
    <p>She has kept eleven fig trees alive for thirty years, somewhere that she will not name. She scolds the wounded
    as she stitches them, and they tend to live.</p>
  notes: <p>Your pool has dropped by a hand's width since last year. What do you suspect?</p>
  barter: 1
  stats:
    str: { base: -1 }
    dex: { base: 0 }
    con: { base: 1, highlighted: true }
    wis: { base: 2, highlighted: true }
    cha: { base: 0 }
    int: { base: 1 }
items:
  - { type: race, slug: dwarf }
  - { type: theme, slug: druid }
  - { type: move, slug: tough-as-hell, system: { grantedBy: race:dwarf } }
  - { type: move, slug: hidden-oasis, system: { grantedBy: theme:druid } }
  - { type: move, slug: natures-caress }
  - { type: move, slug: examiner }
  - { type: gear, slug: herbalism-kit }
  - { type: weapon, slug: quarterstaff }
  - { type: armor, slug: lizard-hide-jerkin, system: { worn: true } }
  - { type: gear, slug: jar-of-living-seed }
  - { type: gear, slug: waterskin }
  - { type: gear, slug: rations }
