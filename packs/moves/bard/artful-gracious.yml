name: Artful & Gracious
type: move
icon: lyre
system:
  origin: rules
  owner: bard
  trigger: When you perform your chosen art, or show an audience what it has made.
  description: >-
    <p>Any act of expression or culture counts as art. The same option can be chosen again for a different NPC.</p>
  rolls: [{ stat: cha }]
  outcomes:
    - results: [full]
      text: For each choice, name an NPC in the audience.
      picks: [{ lists: [admirers], count: 3, repeat: true }]
    - results: [partial]
      text: Name an NPC in the audience.
      picks: [{ lists: [admirers], count: 1 }]
    - results: [miss]
      text: You perform very well, but gain nothing and lose nothing.
  lists:
    - id: admirers
      options:
        - { id: meet, text: They have to meet you }
        - { id: hire, text: They have to have your services }
        - { id: love, text: They love you }
        - { id: gift, text: They have to give you a gift }
        - { id: patron, text: They admire your patron }
