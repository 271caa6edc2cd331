name: Silvered Tongue
type: move
icon: tongue
system:
  origin: rules
  owner: trader
  trigger: Your coin goes further than other people's. You have +1 on any roll made with barter.
  description: >-
    <p>It comes on top of the most that you may spend, so 3 barter rolls at +4.</p>
  effects: [{ type: roll, amount: 1, when: [{ on: stat, is: [barter] }] }]
  needs: [money-talks]
