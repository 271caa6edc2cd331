name: Warrior
type: theme
icon: swordman
system:
  origin: rules
  group: Fighters
  summary: The most dangerous person in any fight, and in no need of a title.
  description: >-
    <p>Other people have rank, coin or spells to stand behind. You have a pair of arms and a long record of being the
    one who walked away. Caravans change their route on the rumor of you, and hard men find that they were just
    leaving.</p> <p>Play a Warrior to meet trouble head on, and to learn what is left over once everything that can be
    killed has been.</p>
  choose: 3
  options: [hardened, muscle-bound, immaculate-physique, battlefield-intuition, sacred-weapon, scent-of-blood]
  hitPoints: 10
  statSets:
    - { str: 2, dex: 1, con: 1, cha: -1 }
    - { str: 2, wis: 1, cha: -1, int: 1 }
    - { str: 2, con: 1, wis: -1, cha: 1 }
    - { str: 2, dex: -1, cha: -1, int: 2 }
  kit:
    - label: The weapon you are known by
      options: [metal-mace, metal-dagger, stinger-spear, wall-arbalest]
    - label: Weapons of war
      choose: 2
      options: [obsidian-sword, jawbone-axe, stone-maul, flint-spear, crossbow, javelins]
    - { label: A last resort, options: [bone-knife, club, knuckle-spurs, sling] }
    - { label: Armor, options: [bone-brigandine, chitin-scale, carapace-cuirass, lizard-hide-jerkin] }
    - { label: For the road, choose: 2, options: [waterskin, rations] }
  barter: 1
  hx:
    tell:
      least: 1
      prompts:
        - { text: Who has held a line beside you?, value: 2 }
        - { text: "Who saw you down in the dust, wounded, and walked on?", value: -2 }
        - { text: Whose looks do you like best?, value: 2 }
      text: The rest know your reputation and little else.
    hear:
      least: 1
      prompts:
        - { text: "Who has the sharpest wits, and so bears watching?", mode: add, value: 1 }
      text: You take the rest as you find them.
  hxSpecial: You fight side by side.
  improvements:
    - { type: stat, id: con, text: "+1 Con, up to +2", stat: con }
    - { type: stat, id: wis, text: "+1 Wis, up to +2", stat: wis }
    - { type: stat, id: int, text: "+1 Int, up to +2", stat: int }
    - { type: move, id: own-move, text: Learn a new Warrior move }
    - { type: move, id: own-move-2, text: Learn a further Warrior move }
    - type: gear
      id: metal
      text: Win a sword of true steel, or a suit of ancient mail
      options: [metal-sword, ancient-mail]
    - type: following
      id: gang
      text: "Gather a warband: a gang, and the moves to lead it"
      charter: gang
    - type: jobs
      id: jobs
      text: "Hire yourself out: two paying jobs, and Jack of All Trades"
      count: 2
      moves: [jack-of-all-trades]
    - { type: move, id: other-move, text: Learn a move of a different theme, from: other }
    - { type: move, id: other-move-2, text: Learn a further move of a different theme, from: other }
  filled: [statSets, kit, improvements]
