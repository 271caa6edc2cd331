name: A Week's Bodyguard
type: gear
icon: spartan
system:
  origin: filled
  description: >-
    <p>A pit veteran at your shoulder, loyal for as long as the odds stay reasonable.</p>
