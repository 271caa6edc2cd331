name: Ilmari
type: character
icon: psychic-waves
players: observer
prototypeToken: { actorLink: true, disposition: 1 }
system:
  status: spare
  look: Male, innocent face, laughing eyes, small body
  description: >-
    <p>Small, courteous and always a little hungry, he answers questions just before they are asked. He is sincerely
    puzzled that he has so few friends.</p>
  notes: <p>You overheard a thought that you wish you had not. Whose was it?</p>
  barter: 3
  stats:
    str: { base: -1 }
    dex: { base: 0, highlighted: true }
    con: { base: 1 }
    wis: { base: 1 }
    cha: { base: 0 }
    int: { base: 2, highlighted: true }
items:
  - { type: race, slug: halfkin }
  - { type: theme, slug: psionicist }
  - { type: move, slug: cannibalism, system: { grantedBy: race:halfkin } }
  - { type: move, slug: mind-probe }
  - { type: move, slug: deep-psyche-scan }
  - { type: move, slug: whisper-through-the-dragon }
  - { type: gear, slug: psi-crystal }
  - { type: gear, slug: dream-oil }
  - { type: weapon, slug: blowgun }
  - { type: armor, slug: quilted-coat, system: { worn: true } }
  - { type: gear, slug: waterskin }
  - { type: gear, slug: rations }
