name: Threaten Violence
type: move
icon: fist
sort: 10
system:
  origin: rules
  category: basic
  trigger: When you use the threat of violence to get what you want from someone.
  description: >-
    <p>Use this move to attack anyone who has no weapon that can reach you. What you want is then their wound or their
    death.</p>
  rolls: [{ stat: str }]
  target: foes
  armed: true
  outcomes:
    - results: [full]
      text: They must give in or force your hand.
      picks: [{ lists: [demand], count: 1, by: target }]
    - results: [advanced]
      text: They must give in.
    - results: [partial]
      text: They can give in, force your hand, or take another way out.
      picks: [{ lists: [demand, evasions], count: 1, by: target }]
    - results: [miss]
      text: The GM makes a move.
  lists:
    - id: demand
      options:
        - { id: give-in, text: Give in and do it }
        - id: resist
          text: Force your hand, and take harm
          when: [{ on: result, is: [advanced], not: true }]
          consequences: [{ type: strike }]
    - id: evasions
      options:
        - { id: clear-out, text: Get out of the way }
        - { id: hole-up, text: Barricade themselves in safely }
        - { id: placate, text: Hand over what they think you want }
        - { id: back-away, text: "Back off calmly, hands in view" }
        - { id: talk, text: "Say what you want to know, or to hear" }
