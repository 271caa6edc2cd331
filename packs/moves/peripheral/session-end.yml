name: Session End
type: move
icon: sunset
sort: 140
system:
  origin: rules
  category: peripheral
  trigger: When the session closes, name the character who has come to understand you best.
  description: >-
    <p>If several fit, or none does, name one all the same. Hx that reaches +4 returns to +1 and marks experience.</p>
  occasion: session-end
  role: session-hx
  target: pc
  outcomes:
    - text: They have seen a little more of who you are.
      consequences: [{ type: hx, to: target, amount: 1 }]
