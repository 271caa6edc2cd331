name: Gladiator
type: theme
icon: spartan-helmet
system:
  origin: rules
  group: Fighters
  summary: A slave who won freedom in the arena.
  description: >-
    <p>You survived the slave pits, trained for the arena, and killed people and beasts there until you were a champion
    and free. To you, life is a test of endurance.</p> <p>Play a Gladiator to be famous and splendid to watch, with
    weapons that are yours alone.</p>
  choose: 2
  options: [stunning-presence, dragons-sight, chainmail-bikini, arena-instincts, demand-for-blood, glorious-courage]
  hitPoints: 10
  statSets:
    - { str: 1, dex: 1, cha: 2, int: -1 }
    - { str: 1, con: -1, cha: 2, int: 1 }
    - { str: 1, dex: -1, con: 1, wis: 1, cha: 2, int: -1 }
    - { str: 2, wis: -1, cha: 2, int: -1 }
  kit:
    - { label: Your signature weapons, choose: 0, custom: 2 }
    - { label: What the crowd sees, options: [arena-regalia, pit-harness, ceramic-breastplate] }
    - label: A keepsake of the pits
      options: [weighted-net, shell-shield, overseers-whip, jeweled-dagger]
    - { label: For the road, choose: 2, options: [waterskin, rations] }
  barter: 2
  hx:
    tell:
      others: 1
      text: Your feats in the arena are known all over the city-state.
    hear:
      least: 1
      prompts:
        - { text: Whom do you trust least?, value: 3 }
  hxSpecial: You entertain a crowd together.
  improvements:
    - { type: stat, id: cha, text: "+1 Cha, up to +3", stat: cha, cap: 3 }
    - { type: stat, id: str, text: "+1 Str, up to +2", stat: str }
    - { type: stat, id: wis, text: "+1 Wis, up to +2", stat: wis }
    - { type: stat, id: int, text: "+1 Int, up to +2", stat: int }
    - { type: move, id: own-move, text: Learn a new Gladiator move }
    - { type: move, id: own-move-2, text: Learn a further Gladiator move }
    - type: gear
      id: metal
      text: Receive a metal weapon from an admirer
      options: [metal-sword, metal-mace, metal-dagger]
    - type: following
      id: gang
      text: "Free your old stablemates: a gang, and the moves to lead it"
      charter: gang
    - { type: move, id: other-move, text: Learn a move of a different theme, from: other }
    - { type: move, id: other-move-2, text: Learn a further move of a different theme, from: other }
  filled: [statSets, kit, improvements]
