name: Test Your Courage
type: move
icon: fire-bowl
sort: 30
system:
  origin: rules
  category: basic
  trigger: When you grit your teeth and push on through danger or hardship.
  rolls: [{ stat: con }]
  outcomes:
    - results: [full]
      text: Your nerve holds, and you see it through.
    - results: [advanced]
      text: You rise clear above the danger. The GM gives you more than you hoped for.
    - results: [partial]
      text: You waver. The GM names a lesser success, a steep price, or two evils to choose between.
    - results: [miss]
      text: The danger has its way with you, and the GM says how.
