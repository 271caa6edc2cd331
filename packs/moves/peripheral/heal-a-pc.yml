name: Heal a PC
type: move
icon: hand-bandage
sort: 130
system:
  origin: rules
  category: peripheral
  trigger: When you heal another PC, your Hx with them rises by 1 for each segment that you heal.
  description: <p>Hx that reaches +4 resets to +1, and you mark experience.</p>
  effects: [{ type: bond, through: healing }]
