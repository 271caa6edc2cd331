name: Market
type: charter
icon: shop
system:
  origin: rules
  description: >-
    <p>Your awnings, your scales and a name that buyers mostly trust. Describe the place with the GM, name three of
    your staff, and decide who else has a stake in the business.</p>
  kind: holding
  moves: [wheeling-and-dealing]
  fortune: { mixed: one, barter: kept }
  defaults:
    - { type: number, of: trade, amount: 0 }
    - { type: number, of: surplusBarter, amount: 3 }
    - { type: number, of: wantBarter, amount: 1 }
    - { type: role, id: staff, label: Staff, count: 3 }
    - { type: role, id: wants-in, label: Wants in, count: 1 }
    - { type: role, id: wants-out, label: Wants out, count: 1 }
    - { type: role, id: debtor, label: Owes you, count: 1 }
    - { type: role, id: creditor, label: Is owed by you, count: 1 }
    - { type: lend, during: augury, moves: [augury] }
    - { type: lend, during: insight, moves: [insight] }
  groups:
    - id: goods
      label: Goods
      role: other
      count: 1
      options:
        - id: arms
          label: Arms and armor
          text: >-
            While the racks are full, you and your staff carry the best of the stock. The templars take an interest.
          effects:
            - { type: traits, of: surplus, add: [arms] }
            - { type: eitherWant, wants: [persecution, seizures] }
            - type: lend
              during: arms
              effects:
                [
                  {
                    type: harm,
                    amount: 1,
                    when:
                      [{ on: weapon, is: [hand, intimate, close, far] }, { on: weapon, is: [sorcery, psi], not: true }],
                  },
                  { type: armor, amount: 1, mode: base },
                ]
        - id: food
          label: Food and water
          text: Everyone is your customer, and when the jars run dry everyone knows where you live.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: traits, of: wants, add: [riots] }
        - id: materials
          label: Materials
          text: Timber, hide, bone and brick, in the rough or ready for use.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: traits, of: wants, add: [idle] }
        - id: luxuries
          label: Luxuries
          text: Silk, scent and colored glass, all of it small enough to go up a sleeve.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: number, of: trade, amount: 1 }
            - { type: traits, of: wants, add: [thieves] }
        - id: medicine
          label: Medicinal supplies
          text: Rare fruit and bitter herbs. They bring a Druid to your door, and the dying as well.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: traits, of: surplus, add: [services of a druid] }
            - { type: traits, of: wants, add: [disease, desperation] }
        - id: slaves
          label: Slaves
          text: You sell people. They outnumber your guards, and they have counted.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: traits, of: wants, add: [revolt] }
    - id: features
      label: Features
      role: strength
      count: 2
      options:
        - id: good-staff
          label: Good staff
          text: They could sell sand to a nomad, and expect their wages in a bad month too.
          effects:
            - { type: number, of: trade, amount: 1 }
            - { type: number, of: wantBarter, amount: 1 }
        - id: cornered-market
          label: Cornered market
          text: There is one thing that the whole city must buy from you, and your rivals hate it.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: traits, of: wants, add: [jealousy] }
        - id: well-stocked
          label: Well-stocked
          text: Your shelves are never bare, and your suppliers never wait for their money.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: number, of: wantBarter, amount: 1 }
        - id: owed-favors
          label: Owed favors
          text: Half the quarter is in your debt. In fat times they lend a hand; in lean times, advice.
          effects:
            - { type: traits, of: surplus, add: [favors] }
            - { type: traits, of: boons, add: [insight] }
        - id: slush-fund
          label: Slush fund
          text: A little of every sale goes under the floor, to make one trouble vanish when the bad day comes.
          effects:
            - { type: number, of: surplusBarter, amount: -1 }
            - { type: number, of: buyOffs, amount: 1 }
