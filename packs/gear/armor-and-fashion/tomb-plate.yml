name: Tomb Plate
type: armor
icon: breastplate
system:
  origin: filled
  description: >-
    <p>Taken from a king who died when there were still seas. It turns nearly anything, and you move like a statue.</p>
  kind: metal
  tags: [heavy, valuable]
  price: 10
