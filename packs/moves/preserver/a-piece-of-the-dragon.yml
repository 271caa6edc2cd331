name: A Piece of the Dragon
type: move
icon: reptile-tail
system:
  origin: rules
  owner: preserver
  trigger: Your sanctuary holds a relic of the Dragon. Beside it, your open psyche carries far enough for Augury.
  description: >-
    <p>A scale, a tooth, a jar of breath: say what it is, or let the GM surprise you.</p>
  effects: [{ type: grant, move: augury }]
  needs: [sanctuary-ritual]
  choice: { kind: text, label: The relic }
