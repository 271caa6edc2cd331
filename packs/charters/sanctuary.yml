name: Sanctuary
type: charter
icon: secret-door
system:
  origin: rules
  description: <p>Your sanctuary is a place in the city where you perform rituals and get at the truth of things.</p>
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
          text: It is in the basement of a tavern.
        - id: sewer
          label: Sewer antechamber
          text: It is a large chamber in the sewers.
        - id: dungeons
          label: Secret dungeons
          text: It is in secret dungeons, under the citadel of a templar.
        - id: bordello
          label: Bordello
          text: It is in a bordello's back rooms.
        - id: elsewhere
          label: Somewhere else
          text: It is somewhere else in the city, if the GM agrees.
          asks: Where is it?
    - id: features
      label: Features
      role: strength
      count: 3
      options:
        - id: grove
          label: Grove or orchard
          text: You grow arcane components here.
        - id: adepts
          label: Skilled adepts
          text: Three skilled NPCs work here. Name them.
          effects:
            - { type: role, id: adept, label: Adept, count: 3 }
        - id: alchemy-lab
          label: Alchemy lab
          text: It is equipped for alchemy.
        - id: gate
          label: Gate or teleportation circle
          text: It has a magical way in and out.
        - id: glyphs
          label: Glyphs of warding
          text: Magical signs protect it.
        - id: library
          label: Library
          text: It holds a great many books.
        - id: scrying-pool
          label: Scrying pool
          text: Its water shows other places.
        - id: observatory
          label: Observatory
          text: You can study the sky from here.
