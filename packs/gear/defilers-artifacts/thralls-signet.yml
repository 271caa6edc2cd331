name: Thrall's Signet
type: gear
icon: skull-signet
system:
  origin: filled
  description: >-
    <p>Once you have touched someone with this ring, you can seduce or coerce them by sorcery, with no leverage.</p>
  tags: [touch, sorcery]
  price: 4
  effects:
    - { type: grant, move: bend-the-will }
