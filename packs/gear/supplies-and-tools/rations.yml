name: Rations
type: gear
icon: meat
system:
  origin: filled
  description: >-
    <p>Smoked lizard, flatbread and pressed dates. Each use feeds one traveler for a day.</p>
  tags: [rations]
  uses: { value: 10, max: 10 }
  resupply: 10
