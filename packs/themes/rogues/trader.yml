name: Trader
type: theme
icon: coins-pile
system:
  origin: rules
  group: Rogues
  summary: A merchant who lives well while others go without.
  description: >-
    <p>You are a merchant, a noble or anyone else who is out for profit and comfort in a world of misery. You have the
    means and the contacts to deal with problems indirectly.</p> <p>Play a Trader to run a market, and to buy your way
    past trouble.</p>
  granted: [wheeling-and-dealing]
  choose: 2
  options: [things-speak, everybody-needs-something, easy-to-trust, bribery, silvered-tongue, money-talks]
  charter: market
  statSets:
    - { str: -1, wis: 2, cha: 1, int: 1 }
    - { dex: -1, con: 1, wis: 2, cha: 1 }
    - { str: -1, dex: 1, wis: 2, int: 1 }
    - { str: -1, dex: -1, wis: 2, cha: 2 }
  kit:
    - { label: A discreet weapon, options: [jeweled-dagger, metal-dagger, crossbow] }
    - { label: Attire, options: [nobles-silks, desert-robes, quilted-coat] }
    - { label: Transport, options: [curtained-litter, pack-beetle, riding-lizard] }
    - { label: Stock in hand, options: [pouch-of-spice, bolt-of-silk, amber-scarab, map-of-wells] }
    - { label: Tools of the trade, options: [merchants-scales, scribes-tablet] }
    - { label: For the road, choose: 2, options: [waterskin, rations] }
  barter: 3
  hx:
    tell:
      least: 1
      prompts:
        - { text: Who is your best customer?, value: 2 }
        - { text: Who did something that threatened your trade?, value: -1 }
      others: 1
      text: You are a good judge of people.
    hear:
      least: 1
      prompts:
        - { text: Who do you think has something that you need?, mode: add, value: 1 }
  hxSpecial: You make a significant deal with each other.
  improvements:
    - { type: stat, id: wis, text: "+1 Wis, up to +3", stat: wis, cap: 3 }
    - { type: stat, id: cha, text: "+1 Cha, up to +2", stat: cha }
    - { type: stat, id: int, text: "+1 Int, up to +2", stat: int }
    - { type: stat, id: con, text: "+1 Con, up to +2", stat: con }
    - { type: move, id: own-move, text: Learn a new Trader move }
    - { type: move, id: own-move-2, text: Learn a further Trader move }
    - { type: option, id: add-option, text: Give your market a new strength }
    - type: following
      id: gang
      text: "Hire caravan guards: a gang, and the moves to lead it"
      charter: gang
    - { type: move, id: other-move, text: Learn a move of a different theme, from: other }
    - { type: move, id: other-move-2, text: Learn a further move of a different theme, from: other }
  filled: [statSets, kit, improvements]
