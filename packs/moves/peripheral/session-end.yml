name: Session End
type: move
icon: sunset
sort: 140
system:
  origin: rules
  category: peripheral
  trigger: When a session ends, name one character who now knows you better than before.
  description: >-
    <p>If several do, or none does, name one all the same. Hx that reaches +4 resets to +1, and they mark
    experience.</p>
  occasion: session-end
  role: session-hx
  target: pc
  outcomes:
    - text: They know you better now.
      consequences: [{ type: hx, to: target, amount: 1 }]
