name: Calista
type: character
icon: drama-masks
players: observer
prototypeToken: { actorLink: true, disposition: 1 }
system:
  status: spare
  look: Female, honest face, calculating eyes, slim body
  description: >-
    <p>She has sung at six noble funerals, and was engaged for two of them in advance. Just now she has pressing
    reasons to see the countryside.</p>
  notes: <p>You took the fee for a killing and did not do it. Why is that person still alive?</p>
  barter: 2
  stats:
    str: { base: -1 }
    dex: { base: 1, highlighted: true }
    con: { base: 0 }
    wis: { base: 1 }
    cha: { base: 2, highlighted: true }
    int: { base: 0 }
items:
  - { type: race, slug: man }
  - { type: theme, slug: bard }
  - { type: move, slug: adaptive, system: { grantedBy: race:man } }
  - { type: move, slug: jack-of-all-trades, system: { grantedBy: theme:bard } }
  - { type: move, slug: precision-with-a-blade }
  - { type: move, slug: artful-gracious }
  - { type: move, slug: infamous }
  - { type: gear, slug: tortoiseshell-lyre }
  - { type: weapon, slug: sleeve-knives }
  - { type: gear, slug: scorpion-venom }
  - { type: gear, slug: paints-and-wigs }
  - { type: armor, slug: quilted-coat, system: { worn: true } }
  - { type: job, slug: entertaining, system: { detail: Feasts and funerals } }
  - { type: job, slug: surveillance, system: { detail: For whoever was not invited } }
  - { type: job, slug: assassination, system: { detail: By introduction only } }
  - { type: job, slug: paying-debts, system: { detail: A fee that she has already spent } }
  - { type: gear, slug: waterskin }
  - { type: gear, slug: rations }
