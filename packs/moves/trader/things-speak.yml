name: Things Speak
type: move
icon: amphora
system:
  origin: rules
  owner: trader
  trigger: When you turn a curious object over in your hands, or look it over closely.
  rolls: [{ stat: int }]
  outcomes:
    - results: [full]
      text: It has a long story, and is glad to tell it.
      picks: [{ lists: [questions], count: 3 }]
    - results: [partial]
      text: It murmurs a single secret.
      picks: [{ lists: [questions], count: 1 }]
    - results: [miss]
      text: The voice that answers is the Dragon's. This counts as a miss at Open Your Psyche.
      consequences: [{ type: move, move: open-your-psyche, result: miss }]
  lists:
    - id: questions
      label: Questions for the GM
      options:
        - { id: holder, text: Whose hands was it in before mine? }
        - { id: maker, text: Whose work is it? }
        - { id: passions, text: What passions has it witnessed lately? }
        - { id: words, text: What talk has it overheard lately? }
        - { id: flaw, text: "Where is its flaw, and what would mend it?" }
