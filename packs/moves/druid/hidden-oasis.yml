name: Hidden Oasis
type: move
icon: oasis
system:
  origin: rules
  owner: druid
  trigger: When you slip away to the secret spring that you guard beyond the city's edge.
  description: >-
    <p>Say what hides it: perhaps it shows itself only at dawn, or only to those who walk in from the east. Anyone else
    will have a wretched time finding it. Its herbs take several weeks to grow back.</p>
  outcomes:
    - text: Here are shade, sweet water, fruit, and a place where nobody will look for you.
      picks: [{ lists: [harvest], optional: true }]
  lists:
    - id: harvest
      options:
        - id: refill
          text: Gather herbs until your kit is full
          consequences: [{ type: resource, resource: stock, amount: 6 }]
