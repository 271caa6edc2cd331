name: Ancient Mail
type: armor
icon: chain-mail
system:
  origin: filled
  description: <p>A heavy suit of chain mail, very rare and very costly.</p>
  kind: metal
  tags: [heavy, valuable]
  price: 8
