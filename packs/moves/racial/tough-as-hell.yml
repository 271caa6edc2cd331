name: Tough-as-Hell
type: move
icon: stone-bust
system:
  origin: rules
  category: racial
  owner: dwarf
  trigger: You always roll Suffer Harm at +0, however much harm you took.
  description: <p>You still take all of the harm.</p>
  effects: [{ type: swap, stat: nothing, when: [{ on: move, is: [suffer-harm] }] }]
