name: Templar
type: theme
icon: pschent-double-crown
system:
  origin: rules
  group: Priests
  summary: The sorcerer-queen's hand, with a district to rule and a legion to rule it.
  description: >-
    <p>You are priest, judge and tax collector to a living god, and she does answer prayers. A ward of her city eats or
    starves at your word, and a barracks full of spears makes sure that the word is heard. All of it is a loan, and she
    may call it in.</p> <p>Play a Templar to hold real power, caught between the people below you and the queen
    above.</p>
  granted: [leadership, blessings, disciple-of-the-sorcerer-queen]
  charter: district
  hitPoints: 8
  statSets:
    - { str: 2, dex: -1, cha: 1, int: 1 }
    - { str: 2, con: 1, cha: 1, int: -1 }
    - { str: 2, dex: -1, con: -1, wis: 1, cha: 1, int: 1 }
    - { str: 2, dex: -1, wis: -1, cha: 2 }
  kit:
    - { label: A weapon of office, options: [metal-mace, obsidian-sword, mandible-glaive] }
    - { label: A second weapon, options: [jeweled-dagger, overseers-whip, crossbow] }
    - { label: Dress of rank, options: [ceremonial-vestments, ceramic-breastplate, chitin-scale] }
    - { label: Your authority, options: [templars-seal] }
    - { label: For the road, choose: 2, options: [waterskin, rations] }
  barter: 1
  hx:
    tell:
      least: 1
      prompts:
        - { text: Who has served you faithfully since before your rise?, value: 2 }
      text: The rest see only the office.
    hear:
      least: 1
      prompts:
        - { text: "Who once betrayed you, or the queen?", value: 3 }
      text: Of the rest you know what the records say.
  hxSpecial: They lend a hand with a task that your sorcerer-queen has set.
  improvements:
    - { type: stat, id: str, text: "+1 Str, up to +3", stat: str, cap: 3 }
    - { type: stat, id: cha, text: "+1 Cha, up to +2", stat: cha }
    - { type: stat, id: int, text: "+1 Int, up to +2", stat: int }
    - { type: stat, id: wis, text: "+1 Wis, up to +2", stat: wis }
    - { type: stat, id: con, text: "+1 Con, up to +2", stat: con }
    - { type: option, id: add-option, text: Give your district a new strength }
    - { type: option, id: add-option-2, text: Give your district a further strength }
    - { type: option, id: remove-option, text: Rid your district of a weakness, change: remove }
    - { type: move, id: other-move, text: Learn a move of a different theme, from: other }
    - { type: move, id: other-move-2, text: Learn a further move of a different theme, from: other }
  filled: [statSets, kit, improvements, hx]
