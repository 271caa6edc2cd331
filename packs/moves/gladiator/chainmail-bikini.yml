name: Chainmail Bikini
type: move
icon: chain-mail
system:
  origin: rules
  owner: gladiator
  trigger: You have +1 armor in fashion or in light armor.
  effects: [{ type: armor, amount: 1, when: [{ on: wearing, is: [fashion, light] }] }]
