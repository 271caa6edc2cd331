name: "Parley"
type: move
icon: conversation
sort: 520
system:
  origin: rules
  category: expedition
  trigger: When you pressure or tempt an NPC.
  description: <p>Say what you want done, or not done. Roll only if they have a reason to resist.</p>
  playsAs: { move: seduce-or-coerce, results: own }
  rolls: [{ stat: cha }]
  target: optional
  outcomes:
    - { results: [full], text: "They do as you ask, or else reveal what would most easily convince them." }
    - results: [partial]
      text: They reveal a way to convince them, likely costly, tricky or unpleasant.
    - { results: [miss], text: The GM makes a move. }
