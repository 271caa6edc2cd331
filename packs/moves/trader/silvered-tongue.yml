name: Silvered Tongue
type: move
icon: tongue
system:
  origin: rules
  owner: trader
  trigger: You have +1 on any roll made with barter spent.
  description: <p>It is added after the limit on spending, so 3 barter rolls at +4.</p>
  effects: [{ type: roll, amount: 1, when: [{ on: stat, is: [barter] }] }]
  needs: [money-talks]
