name: Artful & Gracious
type: move
icon: lyre
system:
  origin: rules
  owner: bard
  trigger: When you practice your art, whatever it is, before an audience, or show them what it has made.
  description: >-
    <p>For each pick, name an NPC who is watching. The same pick can be made again for someone else.</p>
  rolls: [{ stat: cha }]
  outcomes:
    - results: [full]
      text: The audience is spellbound. Name an NPC among them for each pick.
      picks: [{ lists: [admirers], count: 3, repeat: true }]
    - results: [partial]
      text: One NPC in the audience is struck to the heart. Name them.
      picks: [{ lists: [admirers], count: 1 }]
    - results: [miss]
      text: A fine performance, and no more. Nothing comes of it, for good or ill.
  lists:
    - id: admirers
      options:
        - { id: meet, text: They will not rest until you are introduced }
        - { id: hire, text: They are set on hiring you }
        - { id: love, text: They lose their heart to you }
        - { id: gift, text: They press a present on you }
        - { id: patron, text: They think the world of your patron }
