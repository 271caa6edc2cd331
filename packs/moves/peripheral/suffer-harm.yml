name: Suffer Harm
type: move
icon: bleeding-wound
sort: 110
system:
  origin: rules
  category: peripheral
  trigger: When harm lands on you, roll with as much of it as got past your armor.
  description: >-
    <p>Here a high roll is bad. Roll even if your armor stopped everything. Nobody can help, and your usual forward and
    ongoing modifiers stay out of it. Extra harm from this move ignores armor and calls for no second roll. NPCs never
    roll it.</p>
  occasion: harm
  rolls: [{ stat: harm }]
  inverted: true
  labels: { miss: Weathered, partial: Staggered, full: Hit hard }
  outcomes:
    - results: [full]
      text: That one went deep.
      picks: [{ lists: [grievous], count: 1, by: gm }]
    - results: [partial]
      text: The pain costs you a moment that you could not spare.
      picks: [{ lists: [lesser], count: 1, by: gm }]
    - results: [miss]
      text: You take the wound and keep going. The GM may trade 1 of the harm for a setback.
      picks: [{ lists: [lesser], count: 1, by: gm, optional: true }]
  lists:
    - id: grievous
      label: Grievous
      options:
        - { id: out, text: "You are down: senseless, pinned, raving or mad with fear" }
        - {
            id: worse,
            text: "The wound runs deeper than it looked: +1 harm",
            consequences: [{ type: wound, amount: 1 }],
          }
        - { id: two-setbacks, text: Two setbacks at once, consequences: [{ type: pick, lists: [lesser], count: 2 }] }
    - id: lesser
      label: Setbacks
      options:
        - id: footing
          text: Your feet go out from under you
          consequences: [{ type: wound, amount: -1, when: [{ on: result, is: [miss] }] }]
        - id: grip
          text: What you hold flies from your hands
          consequences: [{ type: wound, amount: -1, when: [{ on: result, is: [miss] }] }]
        - id: track
          text: Whoever or whatever you were minding slips from sight
          consequences: [{ type: wound, amount: -1, when: [{ on: result, is: [miss] }] }]
        - id: notice
          text: Something that matters gets past you
          consequences: [{ type: wound, amount: -1, when: [{ on: result, is: [miss] }] }]
