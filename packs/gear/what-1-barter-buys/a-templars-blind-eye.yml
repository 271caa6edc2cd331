name: A Templar's Blind Eye
type: gear
icon: blindfold
system:
  origin: filled
  description: "<p>A templar overlooks one thing: a cart, a name on a list, or a night's business.</p>"
