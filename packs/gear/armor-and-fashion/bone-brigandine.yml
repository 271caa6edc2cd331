name: Bone Brigandine
type: armor
icon: layered-armor
system:
  origin: filled
  description: <p>Strips of bone fixed between two hides.</p>
  kind: heavy
  tags: [valuable]
  price: 2
