name: Tough-as-Hell
type: move
icon: stone-bust
system:
  origin: rules
  category: racial
  owner: dwarf
  trigger: You add nothing to your Suffer Harm rolls, however bad the wound.
  description: >-
    <p>You still mark all of the harm. It just has a harder time slowing you down.</p>
  effects: [{ type: swap, stat: nothing, when: [{ on: move, is: [suffer-harm] }] }]
