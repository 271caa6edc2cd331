name: Galen the Runaway
type: npc
icon: warlock-hood
prototypeToken: { actorLink: false, disposition: 0 }
system:
  description: <p>A sleepless young man who digs for his keep. His nails are gray to the quick.</p>
  wants: To keep Mae breathing for one more night, every night.
  notes: >-
    <p>He fled the queen's school of sorcery. When the shaft fell in on Mae he caught her life with a spell, and he
    feeds it each midnight from the spring. He would take any other way that he could believe in.</p>
  frail: true
items:
  - name: Withering Blast
    type: weapon
    icon: fire-silhouette
    system: { harm: 2, tags: [close, area, loud, sorcery, defiler], price: 0 }
  - name: Take What Is Nearest
    type: move
    icon: dead-wood
    system:
      category: npc
      trigger: When cornered, he drains the ground, and all on it take 1 harm, ap.
  - name: Beg for a Day
    type: move
    icon: kneeling
    system:
      category: npc
      trigger: He offers the queen's secrets, or his own life, for one more night.
