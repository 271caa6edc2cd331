name: Carapace Cuirass
type: armor
icon: spiked-armor
system:
  origin: filled
  description: >-
    <p>The whole back of a giant beetle, spines and all. You cook in it, but you cook unpunctured.</p>
  kind: heavy
  tags: [valuable]
  price: 2
