name: Fearless
type: move
icon: lion
system:
  origin: rules
  owner: ranger
  trigger: >-
    You have +1 armor when you Test Your Courage without hesitating. So does a gang, legion or cult that you are
    leading.
  description: <p>Switch on <em>without hesitation</em> as you roll, and off once that danger has passed.</p>
  effects:
    - { type: armor, amount: 1, when: [{ on: fact, is: [without hesitation] }] }
    - { type: armor, amount: 1, who: following, when: [{ on: fact, is: [without hesitation] }] }
