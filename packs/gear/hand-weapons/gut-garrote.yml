name: Gut Garrote
type: weapon
icon: swirl-string
system:
  origin: filled
  description: >-
    <p>A lute string with a toggle at each end. No breastplate covers the throat.</p>
  tags: [intimate, ap]
