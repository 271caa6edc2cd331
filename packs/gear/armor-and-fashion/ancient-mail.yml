name: Ancient Mail
type: armor
icon: chain-mail
system:
  origin: filled
  description: >-
    <p>Each ring would buy a day's water. Under this sun it drags at every limb and brands bare skin.</p>
  kind: metal
  tags: [heavy, valuable]
  price: 8
