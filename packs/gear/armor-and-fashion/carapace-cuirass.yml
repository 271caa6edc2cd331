name: Carapace Cuirass
type: armor
icon: spiked-armor
system:
  origin: filled
  description: <p>Body armor made from the shell of a giant beetle.</p>
  kind: heavy
  tags: [valuable]
  price: 2
