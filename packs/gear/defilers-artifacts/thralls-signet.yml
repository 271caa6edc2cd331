name: Thrall's Signet
type: gear
icon: skull-signet
system:
  origin: filled
  description: >-
    <p>It leaves a smudge of ash on the skin, and a wish to please you beneath it. Touch someone with it and you can
    Bend the Will.</p>
  tags: [touch, sorcery]
  price: 4
  effects:
    - { type: grant, move: bend-the-will }
