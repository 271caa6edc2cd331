name: Gang
type: charter
icon: bandit
system:
  origin: rules
  description: >-
    <p>Your gang are violent thieves with no discipline. Their weapons and armor are improvised or salvaged.</p>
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
          text: You have more thieves than usual.
          effects:
            - { type: size, size: medium }
            - { type: headcount, of: members, text: about 30 }
        - id: well-armed
          label: Well-armed
          text: They have good weapons.
          effects:
            - { type: number, of: harm, amount: 1 }
        - id: well-armored
          label: Well-armored
          text: They have good armor.
          effects:
            - { type: number, of: armor, amount: 1 }
        - id: disciplined
          label: Disciplined
          text: They have good discipline.
          effects:
            - { type: traits, of: tags, remove: [savage] }
        - id: nomadic
          label: Nomadic
          text: They need no base to keep their gear in repair and their horses fed.
          effects:
            - { type: traits, of: tags, add: [mobile] }
        - id: self-sufficient
          label: Self-sufficient
          text: They support themselves by scavenging and raids.
          effects:
            - { type: traits, of: tags, add: [rich] }
    - id: vulnerability
      label: Vulnerability
      role: weakness
      count: 1
      options:
        - id: loose-knit
          label: Loose-knit
          text: Members come and go as they please.
          effects:
            - { type: traits, of: vulnerabilities, add: [desertion] }
        - id: in-debt
          label: In debt
          text: They owe a great deal to someone powerful.
          effects:
            - { type: traits, of: vulnerabilities, add: [obligation] }
        - id: unwell
          label: Unwell
          text: They are dirty and sick.
          effects:
            - { type: traits, of: vulnerabilities, add: [disease] }
        - id: rival
          label: Has a rival
          text: A powerful gang is their rival.
          effects:
            - { type: traits, of: vulnerabilities, add: [reprisals] }
        - id: spoiled
          label: Spoiled
          text: They are pampered, and refuse hardship.
          effects:
            - { type: traits, of: vulnerabilities, add: [grounded] }
