name: Intrepid Guide
type: move
icon: compass
system:
  origin: rules
  owner: ranger
  trigger: You know the desert's moods. Alone or at the head of a party, you have +1 to Cross the Wastes.
  effects: [{ type: roll, amount: 1, when: [{ on: move, is: [cross-the-wastes] }] }]
