name: Fearless
type: move
icon: lion
system:
  origin: rules
  owner: ranger
  trigger: >-
    Meet danger head on, without a moment's pause, and you have +1 armor. So does any gang, legion or cult that you lead
    into it.
  description: >-
    <p>Switch on <em>without hesitation</em> as you Test Your Courage, and off once that danger has passed.</p>
  effects:
    - { type: armor, amount: 1, when: [{ on: fact, is: [without hesitation] }] }
    - { type: armor, amount: 1, who: following, when: [{ on: fact, is: [without hesitation] }] }
