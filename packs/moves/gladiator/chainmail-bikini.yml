name: Chainmail Bikini
type: move
icon: chain-mail
system:
  origin: rules
  owner: gladiator
  trigger: You fight best dressed for the crowd. In fashion or in light armor, you have +1 armor.
  effects: [{ type: armor, amount: 1, when: [{ on: wearing, is: [fashion, light] }] }]
