name: Rations
type: gear
icon: meat
system:
  origin: filled
  description: <p>Each use feeds one person for a day.</p>
  tags: [rations]
  uses: { value: 10, max: 10 }
  resupply: 10
