name: Suffer Harm
type: move
icon: bleeding-wound
sort: 110
system:
  origin: rules
  category: peripheral
  trigger: When you suffer harm, roll with as much of it as got past your armor.
  description: >-
    <p>A high roll is bad. Roll even if your armor stopped all the harm. Help does not apply, nor do your usual forward
    and ongoing modifiers. Extra harm from this move ignores armor and causes no second roll. Only PCs roll it.</p>
  occasion: harm
  rolls: [{ stat: harm }]
  inverted: true
  labels: { miss: Weathered, partial: Staggered, full: Hit hard }
  outcomes:
    - results: [full]
      text: The GM may make it worse.
      picks: [{ lists: [grievous], count: 1, by: gm, optional: true }]
    - results: [partial]
      text: The GM may add a setback.
      picks: [{ lists: [lesser], count: 1, by: gm, optional: true }]
    - results: [miss]
      text: The GM may trade 1 of the harm for a setback.
      picks: [{ lists: [lesser], count: 1, by: gm, optional: true }]
  lists:
    - id: grievous
      label: Worse
      options:
        - { id: out, text: "You are out of action: knocked out, trapped, incoherent or in a panic" }
        - { id: worse, text: "It is worse than it looked: +1 harm", consequences: [{ type: wound, amount: 1 }] }
        - { id: two-setbacks, text: You suffer 2 setbacks, consequences: [{ type: pick, lists: [lesser], count: 2 }] }
    - id: lesser
      label: Setbacks
      options:
        - id: footing
          text: Your footing gives way
          consequences: [{ type: wound, amount: -1, when: [{ on: result, is: [miss] }] }]
        - id: grip
          text: What you hold slips from your grip
          consequences: [{ type: wound, amount: -1, when: [{ on: result, is: [miss] }] }]
        - id: track
          text: You lose track of who or what you are minding
          consequences: [{ type: wound, amount: -1, when: [{ on: result, is: [miss] }] }]
        - id: notice
          text: You overlook something important
          consequences: [{ type: wound, amount: -1, when: [{ on: result, is: [miss] }] }]
