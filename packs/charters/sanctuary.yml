name: Sanctuary
type: charter
icon: secret-door
system:
  origin: rules
  description: >-
    <p>A hidden room in a city that would burn you for it. Here you can study in peace and work the slow magic that
    takes nothing from the land.</p>
  kind: holding
  moves: [sanctuary-ritual]
  defaults:
    - { type: lend, moves: [sanctuary-ritual] }
  groups:
    - id: location
      label: Location
      role: other
      count: 1
      options:
        - id: tavern
          label: Tavern basement
          text: Behind the last wine jar, where the noise upstairs covers any chant.
        - id: sewer
          label: Sewer vault
          text: A great dry chamber among the drains, left off every plan of the city.
        - id: dungeons
          label: Secret dungeons
          text: Forgotten cells under the very citadel whose templars hunt you.
        - id: bordello
          label: Bordello
          text: Past the last curtain, in a house where hooded visitors draw no notice.
        - id: elsewhere
          label: Somewhere else
          text: Another corner of the city, agreed with the GM.
          asks: Where is it?
    - id: features
      label: Features
      role: strength
      count: 3
      options:
        - id: grove
          label: Grove or orchard
          text: Living green, watered by the cupful, that bears what your spells require.
        - id: adepts
          label: Skilled adepts
          text: Three trained assistants who share your work and your danger. Name them.
          effects:
            - { type: role, id: adept, label: Adept, count: 3 }
        - id: alchemy-lab
          label: Alchemy lab
          text: Kilns, stills and a shelf of jars that must never touch.
        - id: gate
          label: Gate or teleportation circle
          text: One step across the carved ring, and you are far away.
        - id: glyphs
          label: Glyphs of warding
          text: Every threshold is inscribed, and knows who is welcome.
        - id: library
          label: Library
          text: More forbidden scrolls and tablets than one life could read.
        - id: scrying-pool
          label: Scrying pool
          text: A fortune in still water, which reflects other rooms than this.
        - id: observatory
          label: Observatory
          text: A slit of night sky, and the instruments to measure what crosses it.
