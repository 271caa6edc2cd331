name: You're A Fucking Giant
type: move
icon: giant
system:
  origin: rules
  category: racial
  owner: giant
  trigger: In battle, you fight as a small gang with 3 harm.
  description: >-
    <p>The 3 harm is your own, with no weapon's tags. You may use a weapon instead, with its own harm and tags. Either
    way, against one or two people your size adds 1 to the harm that you deal, and takes 1 from the harm that you
    suffer.</p> <p>Your armor depends on the circumstances, as usual. You mark harm on your own Sol, and add no size to
    a gang that you lead.</p> <p>A combat move, or a foe's attack, is always in battle. For anything else, switch on
    <em>in battle</em>.</p>
  effects: [{ type: scale, size: small, harm: 3, when: [{ on: fact, is: [in battle] }] }]
