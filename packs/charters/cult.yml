name: Cult
type: charter
icon: fire-shrine
system:
  origin: rules
  description: >-
    <p>Potters, porters and water-sellers who slip away from ordinary lives to hear you speak. They are faithful,
    though not yet to the death. Roused by a sermon, they fight with whatever comes to hand.</p>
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
          text: The spirit under the stones has your oath. When the faithful fight, it hardens their skin.
          effects:
            - { type: lend, moves: [earth-spirit] }
        - id: fire
          label: Fire
          text: The spirit in the coals has your oath. Any open flame will leap from your hand.
          effects:
            - { type: lend, moves: [flame-spirit] }
        - id: water
          label: Water
          text: The spirit of the last springs has your oath. What you pour on a wound, mends it.
          effects:
            - { type: lend, moves: [water-spirit] }
        - id: wind
          label: Wind
          text: The spirit in the dust storm has your oath. It carries your threats as far as you can see.
          effects:
            - { type: lend, moves: [wind-spirit] }
    - id: strengths
      label: Strengths
      role: strength
      count: 2
      options:
        - id: dedicated
          label: Dedicated
          text: They would starve sooner than leave you, and in a bad season they do.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: traits, of: wants, add: [hunger], remove: [desertion] }
        - id: trading
          label: In trade
          text: Their stalls and pack beasts prosper, and the offering bowl shows it.
          effects:
            - { type: number, of: tithe, amount: 1 }
        - id: elemental-connection
          label: Elemental connection
          text: When they chant as one, the elements lean close to listen.
          effects:
            - { type: traits, of: surplus, add: [augury] }
        - id: joyous
          label: Joyous
          text: Every rite ends in drums and dancing.
          effects:
            - { type: traits, of: surplus, add: [party] }
        - id: rigorous
          label: Rigorous
          text: They dispute each point of doctrine until dawn, and are often right by then.
          effects:
            - { type: traits, of: surplus, add: [insight] }
        - id: hard-working
          label: Hard-working
          text: Short prayers, long days, full jars.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
        - id: recruiters
          label: Recruiters
          text: None of them can queue at a well without making a convert.
          effects:
            - { type: traits, of: surplus, add: [growth] }
    - id: weaknesses
      label: Weaknesses
      role: weakness
      count: 2
      options:
        - id: few
          label: Few
          text: The whole congregation fits around one cookfire.
          effects:
            - { type: headcount, of: members, text: 10 at most }
            - { type: number, of: surplusBarter, amount: -1 }
        - id: you-are-theirs
          label: You are theirs
          text: They raised you up as their prophet, and they watch to see that you deserve it.
          effects:
            - { type: traits, of: wants, add: [judgment], remove: [desertion] }
        - id: dependent
          label: Dependent
          text: They gave up home and trade for you. Every mouthful they eat is yours to find.
          effects:
            - { type: traits, of: wants, add: [desperation] }
        - id: drug-fixated
          label: Drug-fixated
          text: They seek the spirits at the bottom of a pipe whenever they can afford to.
          effects:
            - { type: traits, of: surplus, add: [stupor] }
        - id: disdain-comfort
          label: Disdain comfort
          text: Rags are holy to them, and washing is vanity.
          effects:
            - { type: traits, of: wants, add: [disease] }
        - id: disdain-law
          label: Disdain law
          text: No edict binds them and no argument reaches them. Good times only make them bold.
          effects:
            - { type: traits, of: surplus, add: [violence] }
        - id: decadent
          label: Decadent
          text: Their rites have drifted into things best done behind a barred door.
          effects:
            - { type: traits, of: wants, add: [savagery] }
