name: Inflict Harm on a PC
type: move
icon: backstab
sort: 120
system:
  origin: rules
  category: peripheral
  trigger: When you harm another PC, their Hx with you rises by 1 for each segment that you deal.
  description: <p>Hx that reaches +4 resets to +1, and they mark experience.</p>
  effects: [{ type: bond, through: harm }]
