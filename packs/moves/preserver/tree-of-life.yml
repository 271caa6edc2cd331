name: Tree of Life
type: move
icon: holy-oak
system:
  origin: rules
  owner: preserver
  trigger: When you bring the sick or the afflicted beneath the living tree in your sanctuary.
  description: >-
    <p>Their cure is a Sanctuary Ritual: say what you mean to heal, and the GM says what it will take.</p>
  playsAs: { move: sanctuary-ritual, results: add }
  needs: [sanctuary-ritual]
