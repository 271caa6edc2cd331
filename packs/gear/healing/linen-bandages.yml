name: Linen Bandages
type: gear
icon: bandage-roll
system:
  origin: filled
  description: >-
    <p>Boiled once, long ago. They keep out sand and flies while time does the rest.</p>
  uses: { value: 3, max: 3 }
  tags: [applied]
  price: 0
