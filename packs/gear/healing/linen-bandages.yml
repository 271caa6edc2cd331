name: Linen Bandages
type: gear
icon: bandage-roll
system:
  origin: filled
  description: <p>They keep sand and flies out of a wound, but heal no harm.</p>
  uses: { value: 3, max: 3 }
  tags: [applied]
  price: 0
