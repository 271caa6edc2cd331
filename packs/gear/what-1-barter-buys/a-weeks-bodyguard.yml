name: A Week's Bodyguard
type: gear
icon: spartan
system:
  origin: filled
  description: <p>A hired fighter guards you for a week.</p>
