name: Mage's Mantle
type: move
icon: cape
system:
  origin: rules
  owner: preserver
  trigger: You have 1 armor against ap attacks.
  description: <p>It does nothing against other attacks, nor against falls, thirst and other hazards.</p>
  effects: [{ type: armor, mode: piercing, amount: 1 }]
