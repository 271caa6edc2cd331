name: Aloe Salve
type: gear
icon: cloth-jar
system:
  origin: filled
  description: >-
    <p>Cool green jelly for blistered skin and split lips. It mends no harm, but lets you sleep.</p>
  uses: { value: 4, max: 4 }
  resupply: 4
  tags: [applied]
