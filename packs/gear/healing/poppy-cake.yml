name: Poppy Cake
type: gear
icon: poppy
system:
  origin: filled
  description: >-
    <p>A crumb dulls the pain. The whole cake leaves a Giant smiling at the ceiling until tomorrow.</p>
  tags: [applied, refill, s-harm]
