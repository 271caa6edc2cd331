name: Mage's Mantle
type: move
icon: cape
system:
  origin: rules
  owner: preserver
  trigger: A ward catches what armor cannot. Attacks with the ap tag meet 1 armor on you.
  description: >-
    <p>It does nothing against ordinary blows, nor against falls, thirst and other hazards.</p>
  effects: [{ type: armor, mode: piercing, amount: 1 }]
