name: A Piece of the Dragon
type: move
icon: reptile-tail
system:
  origin: rules
  owner: preserver
  trigger: Your sanctuary holds something from the Dragon. When you open your psyche near it, you can use Augury.
  description: <p>Say what it is, or let the GM reveal that in play.</p>
  effects: [{ type: grant, move: augury }]
  needs: [sanctuary-ritual]
  choice: { kind: text, label: The relic }
