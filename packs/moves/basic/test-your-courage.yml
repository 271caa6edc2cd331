name: Test Your Courage
type: move
icon: fire-bowl
sort: 30
system:
  origin: rules
  category: basic
  trigger: When danger or adversity puts your courage to the test.
  rolls: [{ stat: con }]
  outcomes:
    - results: [full]
      text: You succeed.
    - results: [advanced]
      text: You get clear of the danger altogether, and the GM gives you more than you hoped for.
    - results: [partial]
      text: You stall, hesitate or flinch. The GM offers a hard bargain, an ugly choice or a worse outcome.
    - results: [miss]
      text: The GM makes a move.
