name: "Parley"
type: move
icon: conversation
sort: 520
system:
  origin: rules
  category: expedition
  trigger: When you lean on an NPC, or tempt one, who has cause to say no.
  description: <p>Begin by naming what you are after. If they have no cause to refuse, there is no roll.</p>
  playsAs: { move: seduce-or-coerce, results: own }
  rolls: [{ stat: cha }]
  target: optional
  outcomes:
    - { results: [full], text: "They give in, or else let slip the simplest thing that would win them over." }
    - { results: [partial], text: "They let slip what would win them over. Expect it to be dear, awkward or ugly." }
    - { results: [miss], text: "The talk sours, and the GM makes a move." }
