name: Hypnotic
type: move
icon: spiral-bloom
system:
  origin: rules
  owner: psionicist
  trigger: When you spend long enough alone with someone to fill their every thought.
  description: >-
    <p>They work off the hold by serving its holder, 1 hold for each service. Until it is gone, an NPC cannot move
    against the holder. A player's character can, but the holder may spend hold at any moment to haunt or hearten
    them.</p>
  tags: [psionic]
  rolls: [{ stat: int }]
  target: one
  outcomes:
    - results: [full]
      text: They can think of nothing but you.
      consequences: [{ type: hold, amount: 3, lasts: kept }]
    - results: [partial]
      text: Their thoughts keep circling back to you.
      consequences: [{ type: hold, amount: 2, lasts: kept }]
    - results: [miss]
      text: The snare closes on you instead. You are the one obsessed, and all the same terms apply.
      consequences: [{ type: hold, amount: 2, holder: target, lasts: kept }]
  lists:
    - id: services
      label: They work it off
      options:
        - { id: gift, text: They bring you something that you desire }
        - { id: spy, text: They watch and listen on your behalf }
        - { id: defend, text: They take up arms in your defense }
        - { id: obey, text: They carry out an order of yours }
    - id: obsession
      label: Over a player's character
      options:
        - id: distract
          text: "You haunt them: they must Test Your Courage to carry on"
          when: [{ on: target, is: [pc] }]
          consequences: [{ type: move, to: target, move: test-your-courage }]
        - id: inspire
          text: "You hearten them: +1 to the roll they just made"
          when: [{ on: target, is: [pc] }]
          consequences: [{ type: revise, amount: 1 }]
  spends: [services, obsession]
