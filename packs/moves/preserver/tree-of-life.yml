name: Tree of Life
type: move
icon: holy-oak
system:
  origin: rules
  owner: preserver
  trigger: When you treat someone's disease or affliction with your sanctuary's tree of life.
  description: "<p>It works as a Sanctuary Ritual: say what you mean to cure, and the GM says what it will take.</p>"
  playsAs: { move: sanctuary-ritual, results: add }
  needs: [sanctuary-ritual]
