name: Templar
type: theme
icon: pschent-double-crown
system:
  origin: rules
  group: Priests
  summary: A sorcerer-queen's priest, with a district and a legion.
  description: >-
    <p>You are a noble priest who enforces the will of a sorcerer-queen. You oversee a whole district of her city-state
    and command a legion, by will or by force.</p> <p>Play a Templar to hold real power, caught between the people below
    you and the queen above.</p>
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
        - { text: Who is your loyal retainer?, value: 2 }
    hear:
      least: 1
      prompts:
        - { text: Who once betrayed you?, value: 3 }
  hxSpecial: They help you with a cause that your sorcerer-queen has set.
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
