name: Cult
type: charter
icon: fire-shrine
system:
  origin: rules
  description: >-
    <p>Your cultists are loyal, but not fanatics. They live among the local people, and have lives of their own.</p>
  kind: cult
  moves: [tithing, sermon]
  fights: true
  fortune: { mixed: all, barter: kept }
  defaults:
    - { type: headcount, of: members, text: about 20 }
    - { type: size, size: small }
    - { type: number, of: harm, amount: 2 }
    - { type: number, of: tithe, amount: 1 }
    - { type: number, of: surplusBarter, amount: 1 }
    - { type: traits, of: wants, add: [desertion] }
    - { type: lend, during: augury, moves: [augury] }
    - { type: lend, during: insight, moves: [insight] }
  groups:
    - id: pact
      label: Pact
      role: other
      count: 1
      options:
        - id: earth
          label: Earth
          text: Your pact is with an earth spirit, which armors your cult.
          effects:
            - { type: lend, moves: [earth-spirit] }
        - id: fire
          label: Fire
          text: Your pact is with a fire spirit, which lets you throw fire.
          effects:
            - { type: lend, moves: [flame-spirit] }
        - id: water
          label: Water
          text: Your pact is with a water spirit, which lets you heal.
          effects:
            - { type: lend, moves: [water-spirit] }
        - id: wind
          label: Wind
          text: Your pact is with a wind spirit, which backs your threats.
          effects:
            - { type: lend, moves: [wind-spirit] }
    - id: strengths
      label: Strengths
      role: strength
      count: 2
      options:
        - id: dedicated
          label: Dedicated
          text: They are devoted to you.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: traits, of: wants, add: [hunger], remove: [desertion] }
        - id: trading
          label: In trade
          text: They do well in trade.
          effects:
            - { type: number, of: tithe, amount: 1 }
        - id: elemental-connection
          label: Elemental connection
          text: Together, they are a powerful link to the elements.
          effects:
            - { type: traits, of: surplus, add: [augury] }
        - id: joyous
          label: Joyous
          text: They are full of joy, and love to celebrate.
          effects:
            - { type: traits, of: surplus, add: [party] }
        - id: rigorous
          label: Rigorous
          text: They think rigorously, and love to argue.
          effects:
            - { type: traits, of: surplus, add: [insight] }
        - id: hard-working
          label: Hard-working
          text: They work hard, with no nonsense.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
        - id: recruiters
          label: Recruiters
          text: They recruit eagerly, and with success.
          effects:
            - { type: traits, of: surplus, add: [growth] }
    - id: weaknesses
      label: Weaknesses
      role: weakness
      count: 2
      options:
        - id: few
          label: Few
          text: There are only a few of them.
          effects:
            - { type: headcount, of: members, text: 10 at most }
            - { type: number, of: surplusBarter, amount: -1 }
        - id: you-are-theirs
          label: You are theirs
          text: You belong to them, more than they to you.
          effects:
            - { type: traits, of: wants, add: [judgment], remove: [desertion] }
        - id: dependent
          label: Dependent
          text: They depend on you for their lives and all that they need.
          effects:
            - { type: traits, of: wants, add: [desperation] }
        - id: drug-fixated
          label: Drug-fixated
          text: They are obsessed with drugs.
          effects:
            - { type: traits, of: surplus, add: [stupor] }
        - id: disdain-comfort
          label: Disdain comfort
          text: They scorn convention, luxury and fashion.
          effects:
            - { type: traits, of: wants, add: [disease] }
        - id: disdain-law
          label: Disdain law
          text: They scorn society, law, reason and peace.
          effects:
            - { type: traits, of: surplus, add: [violence] }
        - id: decadent
          label: Decadent
          text: They are perverse and decadent.
          effects:
            - { type: traits, of: wants, add: [savagery] }
