name: You're A Fucking Giant
type: move
icon: giant
system:
  origin: rules
  category: racial
  owner: giant
  trigger: You fight as a small gang all by yourself, dealing 3 harm or your weapon's, whichever is more.
  description: >-
    <p>Against one or two people, your size adds 1 to the harm you deal and takes 1 from the harm you suffer. Your armor
    is whatever you have on, you mark wounds on your own Sol, and a gang that you lead is no bigger for it.</p>
  effects: [{ type: scale, size: small, harm: 3 }]
