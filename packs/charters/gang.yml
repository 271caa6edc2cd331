name: Gang
type: charter
icon: bandit
system:
  origin: rules
  description: >-
    <p>Cutpurses and cutthroats in stolen scraps of armor, carrying whatever will hold an edge. They follow you for as
    long as you can make them.</p>
  kind: gang
  moves: [prince-of-thieves, deep-pockets]
  fights: true
  defaults:
    - { type: headcount, of: members, text: about 15 }
    - { type: size, size: small }
    - { type: number, of: harm, amount: 2 }
    - { type: number, of: armor, amount: 1 }
    - { type: traits, of: tags, add: [savage] }
  groups:
    - id: strengths
      label: Strengths
      role: strength
      count: 2
      options:
        - id: numerous
          label: Thirty strong
          text: Enough knives to close both ends of a street and still work the middle.
          effects:
            - { type: size, size: medium }
            - { type: headcount, of: members, text: about 30 }
        - id: well-armed
          label: Well-armed
          text: They kept the best blades from every haul.
          effects:
            - { type: number, of: harm, amount: 1 }
        - id: well-armored
          label: Well-armored
          text: There is boiled hide and chitin plate under those cloaks.
          effects:
            - { type: number, of: armor, amount: 1 }
        - id: disciplined
          label: Disciplined
          text: They take what they came for, and stop when you whistle.
          effects:
            - { type: traits, of: tags, remove: [savage] }
        - id: nomadic
          label: Nomadic
          text: Home is wherever the mounts are hobbled. They mend their kit in the saddle.
          effects:
            - { type: traits, of: tags, add: [mobile] }
        - id: self-sufficient
          label: Self-sufficient
          text: Plunder and salvage keep them fed, with some left to bury.
          effects:
            - { type: traits, of: tags, add: [rich] }
    - id: vulnerability
      label: Vulnerability
      role: weakness
      count: 1
      options:
        - id: loose-knit
          label: Loose-knit
          text: You never count the same faces two nights running.
          effects:
            - { type: traits, of: vulnerabilities, add: [desertion] }
        - id: in-debt
          label: In debt
          text: A great name in the city holds their marker, and it is a heavy one.
          effects:
            - { type: traits, of: vulnerabilities, add: [obligation] }
        - id: unwell
          label: Unwell
          text: They share one den, one waterskin and every fever.
          effects:
            - { type: traits, of: vulnerabilities, add: [disease] }
        - id: rival
          label: Has a rival
          text: Another crew claims the same streets, and has the muscle to mean it.
          effects:
            - { type: traits, of: vulnerabilities, add: [reprisals] }
        - id: spoiled
          label: Spoiled
          text: Soft cushions have ruined them. They will not stir in heat, dust or discomfort.
          effects:
            - { type: traits, of: vulnerabilities, add: [grounded] }
