name: District
type: charter
icon: mayan-pyramid
system:
  origin: rules
  description: >-
    <p>A quarter of the city, held in the sorcerer-queen's name. Its people scrape by on thin fields, petty dealing
    and salvage. A patched-together temple stands over them, and from its gate marches a legion with more temper than
    drill.</p>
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
          text: >-
            Families sleep on the rooftops and in the stairwells. More hands pay the tax, and more share each well.
          excludes: [small-population]
          effects:
            - { type: headcount, of: population, text: 200 to 300 }
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: traits, of: wants, add: [disease] }
        - id: small-population
          label: Small population
          text: Few mouths to feed, and too many empty houses for anyone to sleep soundly.
          effects:
            - { type: headcount, of: population, text: 50 to 60 }
            - { type: traits, of: wants, add: [anxiety], remove: [hunger] }
        - id: raiding
          label: Raiding
          text: Your people go out by night and come home laden. Those they robbed remember the way.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: traits, of: wants, add: [reprisals] }
        - id: collects-tribute
          label: Collects tribute
          text: Weaker neighbors pay for your shield, and one day they will ask you to raise it.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: traits, of: wants, add: [obligation] }
        - id: quarry
          label: Quarry or mine
          text: A pit yields good stone or a thread of ore. When the seam fails, strong backs have nothing to do.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: traits, of: wants, add: [idle] }
        - id: market
          label: Market
          text: Caravans go days out of their way for your bazaar. Between caravans, the porters loiter.
          effects:
            - { type: number, of: surplusBarter, amount: 1 }
            - { type: traits, of: wants, add: [idle] }
        - id: large-legion
          label: Large legion
          text: When they march, the dust is seen from the far wall of the city.
          excludes: [small-legion]
          effects:
            - { type: size, size: large }
            - { type: headcount, of: members, text: about 60 }
        - id: disciplined-legion
          label: Disciplined legion
          text: They hold the line in the noon heat until you tell them otherwise.
          effects:
            - { type: traits, of: tags, remove: [unruly] }
        - id: fine-armory
          label: Fine armory
          text: Rack upon rack of matched spears and fresh-knapped obsidian.
          excludes: [poor-armory]
          effects:
            - { type: number, of: harm, amount: 1 }
        - id: mighty-temple
          label: Mighty temple
          text: Sheer walls of dressed stone, ore-bound gates, and cellars beneath the cellars.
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
          text: The gutters never run, and there is a cough behind every door.
          effects:
            - { type: traits, of: wants, add: [disease] }
        - id: drugged-population
          label: Drugged population
          text: Sweet smoke hangs in the lanes while the crop withers unpicked.
          effects:
            - { type: traits, of: wants, add: [famine] }
        - id: decadent-population
          label: Decadent population
          text: They squander the takings on pleasures that grow crueler by the season.
          effects:
            - { type: number, of: surplusBarter, amount: -1 }
            - { type: traits, of: wants, add: [savagery] }
        - id: owes-tribute
          label: Owes tribute
          text: Someone stronger takes a cut of the temple's offerings, and does not forgive a late payment.
          effects:
            - { type: number, of: surplusBarter, amount: -1 }
            - { type: traits, of: wants, add: [reprisals] }
        - id: small-legion
          label: Small legion
          text: You know every soldier by name, and can spare none of them.
          effects:
            - { type: size, size: small }
            - { type: headcount, of: members, text: 10 to 20 }
        - id: gladiator-legion
          label: Legion of gladiators
          text: They learned their trade in the arena, and still kill as though a crowd were cheering.
          effects:
            - { type: traits, of: wants, add: [savagery] }
        - id: poor-armory
          label: Poor armory
          text: Split hafts, chipped edges and sharpened sticks.
          effects:
            - { type: number, of: harm, amount: -1 }
        - id: flimsy-temple
          label: Flimsy temple
          text: Hide awnings behind a fence of stakes. It keeps off the sun and nothing else.
          effects:
            - { type: number, of: templeArmor, mode: set, amount: 0 }
