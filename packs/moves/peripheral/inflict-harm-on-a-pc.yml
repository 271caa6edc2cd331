name: Inflict Harm on a PC
type: move
icon: backstab
sort: 120
system:
  origin: rules
  category: peripheral
  trigger: Wound another player's character, and their Hx with you rises by 1 for each segment they mark.
  description: >-
    <p>Pain is a way of getting to know someone. Hx that reaches +4 returns to +1 and marks experience.</p>
  effects: [{ type: bond, through: harm }]
