name: Waterskin
type: gear
icon: waterskin
system:
  origin: filled
  description: >-
    <p>Each use is a day's water for one. Everyone knows by the heft exactly how much is left.</p>
  uses: { value: 3, max: 3 }
  price: 0
