name: Hidden Oasis
type: move
icon: oasis
system:
  origin: rules
  owner: druid
  trigger: When you visit your oasis.
  description: >-
    <p>You protect an oasis at the edge of the city-state. It is undiscovered, and very hard for anyone else to find.
    Say why: perhaps it shows only at certain hours, or from one direction. It can refill your kit once every several
    weeks.</p>
  outcomes:
    - text: You can gather herbs and fruit, refill your water, and take refuge.
      picks: [{ lists: [harvest], optional: true }]
  lists:
    - id: harvest
      options:
        - id: refill
          text: Refill your kit, to 6 stock at most
          consequences: [{ type: resource, resource: stock, amount: 6 }]
