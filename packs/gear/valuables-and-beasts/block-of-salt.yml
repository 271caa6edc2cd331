name: Block of Salt
type: gear
icon: stone-block
system:
  origin: filled
  description: >-
    <p>Sawn from the bed of a vanished sea. It passes as money wherever people sweat.</p>
