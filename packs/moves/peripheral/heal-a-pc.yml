name: Heal a PC
type: move
icon: hand-bandage
sort: 130
system:
  origin: rules
  category: peripheral
  trigger: Mend another player's character, and your Hx with them rises by 1 for each segment they clear.
  description: >-
    <p>Nobody keeps secrets from the one who stitches them. Hx that reaches +4 returns to +1 and marks experience.</p>
  effects: [{ type: bond, through: healing }]
