name: Glorious Courage
type: move
icon: laurels
system:
  origin: rules
  owner: gladiator
  trigger: You would sooner die than be seen to flinch. Use Cha to Test Your Courage.
  effects: [{ type: swap, stat: cha, when: [{ on: move, is: [test-your-courage] }] }]
