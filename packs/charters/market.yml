name: Market
type: charter
icon: shop
system:
  origin: rules
  description: >-
    <p>Your market has a fair name and a good range of stock. With the GM, describe the place, name three staff, and add
    a couple of NPCs with a stake in your trade: who wants in, who wants out, who is in your debt, and in whose debt you
    are.</p>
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
          text: You sell arms and armor. In surplus, you and your staff are equipped from the stock.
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
          text: You sell food and water.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: traits, of: wants, add: [riots] }
        - id: materials
          label: Materials
          text: You sell materials, raw and crafted.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: traits, of: wants, add: [idle] }
        - id: luxuries
          label: Luxuries
          text: You sell luxuries.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: number, of: trade, amount: 1 }
            - { type: traits, of: wants, add: [thieves] }
        - id: medicine
          label: Medicinal supplies
          text: You sell fruit, herbs and other medicines.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: traits, of: surplus, add: [services of a druid] }
            - { type: traits, of: wants, add: [disease, desperation] }
        - id: slaves
          label: Slaves
          text: You sell slaves.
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
          text: Your staff are good at their work.
          effects:
            - { type: number, of: trade, amount: 1 }
            - { type: number, of: wantBarter, amount: 1 }
        - id: cornered-market
          label: Cornered market
          text: You control the whole supply of one thing that you sell.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: traits, of: wants, add: [jealousy] }
        - id: well-stocked
          label: Well-stocked
          text: You never run short of stock.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: number, of: wantBarter, amount: 1 }
        - id: owed-favors
          label: Owed favors
          text: Favors are owed to you.
          effects:
            - { type: traits, of: surplus, add: [favors] }
            - { type: traits, of: boons, add: [insight] }
        - id: slush-fund
          label: Slush fund
          text: You put money aside to buy off a want.
          effects:
            - { type: number, of: surplusBarter, amount: -1 }
            - { type: number, of: buyOffs, amount: 1 }
