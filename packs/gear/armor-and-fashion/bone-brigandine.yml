name: Bone Brigandine
type: armor
icon: layered-armor
system:
  origin: filled
  description: >-
    <p>Split ribs pegged between two skins, as worn by legion veterans.</p>
  kind: heavy
  tags: [valuable]
  price: 2
