name: A Templar's Blind Eye
type: gear
icon: blindfold
system:
  origin: filled
  description: >-
    <p>One cart unsearched, one name left off a list, or one night without a patrol.</p>
