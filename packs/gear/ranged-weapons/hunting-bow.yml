name: Hunting Bow
type: weapon
icon: pocket-bow
system:
  origin: filled
  description: >-
    <p>Tall, slow to build and kept wrapped against the dry air. It feeds whole camps.</p>
  material: wood
  tags: [far]
