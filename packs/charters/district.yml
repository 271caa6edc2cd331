name: District
type: charter
icon: mayan-pyramid
system:
  origin: rules
  description: >-
    <p>Your district's people, slave and free, live by crude farming, a little trade and scavenging. It has a makeshift
    temple of wood, bone and stone, an armory of improvised and salvaged weapons, and a legion of violent troops.</p>
  kind: legion
  moves: [leadership, blessings]
  fights: true
  fortune: { mixed: all, barter: session }
  defaults:
    - { type: headcount, of: population, text: 75 to 150 }
    - { type: headcount, of: members, text: about 40 }
    - { type: size, size: medium }
    - { type: number, of: harm, amount: 3 }
    - { type: number, of: armor, amount: 1 }
    - { type: number, of: templeArmor, amount: 1 }
    - { type: traits, of: tags, add: [unruly] }
    - { type: number, of: surplusBarter, amount: 1 }
    - { type: traits, of: wants, add: [hunger] }
    - { type: lend, during: augury, moves: [augury] }
    - { type: lend, during: insight, moves: [insight] }
  groups:
    - id: strengths
      label: Strengths
      role: strength
      count: 4
      options:
        - id: large-population
          label: Large population
          text: Many people live here.
          excludes: [small-population]
          effects:
            - { type: headcount, of: population, text: 200 to 300 }
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: traits, of: wants, add: [disease] }
        - id: small-population
          label: Small population
          text: Few people live here.
          effects:
            - { type: headcount, of: population, text: 50 to 60 }
            - { type: traits, of: wants, add: [anxiety], remove: [hunger] }
        - id: raiding
          label: Raiding
          text: Your people also raid, and it pays well.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: traits, of: wants, add: [reprisals] }
        - id: collects-tribute
          label: Collects tribute
          text: Others pay you for protection.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: traits, of: wants, add: [obligation] }
        - id: quarry
          label: Quarry or mine
          text: Your people also work a quarry or a mine.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: traits, of: wants, add: [idle] }
        - id: market
          label: Market
          text: You have a busy market that is known far and wide.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: traits, of: wants, add: [idle] }
        - id: large-legion
          label: Large legion
          text: You have more troops than usual.
          excludes: [small-legion]
          effects:
            - { type: size, size: large }
            - { type: headcount, of: members, text: about 60 }
        - id: disciplined-legion
          label: Disciplined legion
          text: Your troops have good discipline.
          effects:
            - { type: traits, of: tags, remove: [unruly] }
        - id: fine-armory
          label: Fine armory
          text: You have many weapons, of advanced make.
          excludes: [poor-armory]
          effects:
            - { type: number, of: harm, amount: 1 }
        - id: mighty-temple
          label: Mighty temple
          text: It is built of stone and ore, high and deep.
          excludes: [flimsy-temple]
          effects:
            - { type: number, of: templeArmor, mode: set, amount: 2 }
    - id: weaknesses
      label: Weaknesses
      role: weakness
      count: 2
      options:
        - id: unwell-population
          label: Filthy population
          text: Your people are dirty and sick.
          effects:
            - { type: traits, of: wants, add: [disease] }
        - id: drugged-population
          label: Drugged population
          text: Your people are lazy, and dulled by drugs.
          effects:
            - { type: traits, of: wants, add: [famine] }
        - id: decadent-population
          label: Decadent population
          text: Your people are perverse and decadent.
          effects:
            - { type: number, of: surplusBarter, amount: -1 }
            - { type: traits, of: wants, add: [savagery] }
        - id: owes-tribute
          label: Owes tribute
          text: Your temple must pay someone for protection.
          effects:
            - { type: number, of: surplusBarter, amount: -1 }
            - { type: traits, of: wants, add: [reprisals] }
        - id: small-legion
          label: Small legion
          text: You have fewer troops than usual.
          effects:
            - { type: size, size: small }
            - { type: headcount, of: members, text: 10 to 20 }
        - id: gladiator-legion
          label: Legion of gladiators
          text: Your troops are a pack of gladiators.
          effects:
            - { type: traits, of: wants, add: [savagery] }
        - id: poor-armory
          label: Poor armory
          text: Your weapons are wretched.
          effects:
            - { type: number, of: harm, amount: -1 }
        - id: flimsy-temple
          label: Flimsy temple
          text: It is little more than tents, shelters and walls of wood.
          effects:
            - { type: number, of: templeArmor, mode: set, amount: 0 }
