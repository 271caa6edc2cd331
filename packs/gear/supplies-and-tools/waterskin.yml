name: Waterskin
type: gear
icon: waterskin
system:
  origin: filled
  description: <p>Each use is a day's water for one person.</p>
  tags: [water]
  uses: { value: 3, max: 3 }
  price: 0
