name: Water Jar
type: gear
icon: amphora
system:
  origin: filled
  description: <p>It holds twelve days of water for one person, and takes a beast or two people to carry.</p>
  tags: [water]
  uses: { value: 12, max: 12 }
  resupply: 12
