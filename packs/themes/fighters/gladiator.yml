name: Gladiator
type: theme
icon: spartan-helmet
system:
  origin: rules
  group: Fighters
  summary: A champion of the pits, freed by the crowd and still playing to it.
  description: >-
    <p>You were bought to die on a feast day, and you kept failing to. Bout by bout the stands learned your name, until
    they roared it so loudly that your owner had to strike off the collar. You still enter every room as though a gate
    had just been raised.</p> <p>Play a Gladiator to be famous, fearless and splendid to watch, with weapons that are
    yours alone.</p>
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
      text: They have all seen you fight, or lied that they did.
    hear:
      least: 1
      prompts:
        - { text: On whom would you never turn your back?, value: 3 }
      text: The rest are faces in the stands.
  hxSpecial: You put on a show for a crowd together.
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
