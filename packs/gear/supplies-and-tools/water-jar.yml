name: Water Jar
type: gear
icon: amphora
system:
  origin: filled
  description: >-
    <p>Sealed with wax and stamped by the cistern keeper. It holds twelve days of water, and needs a beast or two
    bearers.</p>
  uses: { value: 12, max: 12 }
  resupply: 12
