name: Mehtap
type: character
icon: woman-elf-face
players: observer
prototypeToken: { actorLink: true, disposition: 1 }
system:
  status: spare
  look: Female, sharp face, guarded eyes, rangy body
  description: >-
    <p>She stopped to help a stranger, and her tribe ran on without her. Now she guides slow people over bad ground,
    and counts them every evening.</p>
  notes: >-
    <p>You once arrived with one traveler fewer than you set out with. What do you tell people happened?</p>
  barter: 1
  stats:
    str: { base: 0 }
    dex: { base: 1 }
    con: { base: 1 }
    wis: { base: 2, highlighted: true }
    cha: { base: -1, highlighted: true }
    int: { base: 0 }
items:
  - { type: race, slug: elf }
  - { type: theme, slug: ranger }
  - { type: move, slug: dune-runner, system: { grantedBy: race:elf } }
  - { type: move, slug: intrepid-guide }
  - { type: move, slug: tracker }
  - { type: move, slug: the-right-place-the-right-time }
  - { type: weapon, slug: horn-bow }
  - { type: weapon, slug: bone-scimitar }
  - { type: armor, slug: desert-robes, system: { worn: true } }
  - { type: gear, slug: dune-strider }
  - { type: gear, slug: map-of-wells }
  - { type: gear, slug: slit-goggles }
  - { type: gear, slug: waterskin }
  - { type: gear, slug: rations }
