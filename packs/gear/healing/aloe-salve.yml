name: Aloe Salve
type: gear
icon: cloth-jar
system:
  origin: filled
  description: <p>A salve that soothes sunburn and split lips. It heals no harm.</p>
  uses: { value: 4, max: 4 }
  resupply: 4
  tags: [applied]
