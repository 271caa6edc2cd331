name: Bard
type: theme
icon: drama-masks
system:
  origin: rules
  group: Rogues
  summary: A welcome guest in every great house, and a killer for hire.
  description: >-
    <p>Every noble wants you at the feast, and every noble knows what else bards are paid for. To turn you away would
    look like fear. So you sing, you listen, you pour the wine yourself, and now and then a host sleeps very late.</p>
    <p>Play a Bard to charm a room, keep too many schemes in the air, and be gone before the screaming starts.</p>
  granted: [jack-of-all-trades]
  choose: 2
  options: [assassin, slip-out-unseen, artful-gracious, precision-with-a-blade, master-of-poison, arresting-performer]
  jobs: { paying: 3, obligation: 1 }
  statSets:
    - { str: -1, dex: 1, wis: 1, cha: 2 }
    - { dex: 1, con: 1, wis: -1, cha: 2 }
    - { str: -1, dex: 1, cha: 2, int: 1 }
    - { str: -1, dex: 2, cha: 2, int: -1 }
  kit:
    - { label: An instrument, options: [tortoiseshell-lyre, bone-flute, hide-drum] }
    - { label: A blade, options: [sleeve-knives, jeweled-dagger, obsidian-razor, bone-scimitar] }
    - label: Tools of the other trade
      choose: 2
      options: [scorpion-venom, gut-garrote, blowgun, paints-and-wigs, bone-lockpicks]
    - { label: Costume, options: [dancers-veils, nobles-silks, quilted-coat] }
    - { label: For the road, choose: 2, options: [waterskin, rations] }
  barter: 2
  hx:
    tell:
      least: 1
      prompts:
        - { text: Who walked into drawn blades to fetch you out?, value: 2 }
        - { text: "Who failed to show, and left you to pay for it?", value: -1 }
      others: 1
      text: Everybody feels that they know you.
    hear:
      others: 1
      text: Noticing things about people is your living.
  hxSpecial: You go to bed together.
  improvements:
    - { type: stat, id: cha, text: "+1 Cha, up to +3", stat: cha, cap: 3 }
    - { type: stat, id: dex, text: "+1 Dex, up to +2", stat: dex }
    - { type: stat, id: wis, text: "+1 Wis, up to +2", stat: wis }
    - { type: move, id: own-move, text: Learn a new Bard move }
    - { type: move, id: own-move-2, text: Learn a further Bard move }
    - { type: jobs, id: job, text: Take on a new paying job, moves: [jack-of-all-trades] }
    - { type: jobs, id: job-2, text: Take on a further paying job, moves: [jack-of-all-trades] }
    - { type: endObligation, id: end-obligation, text: Be done with an obligation for good }
    - { type: move, id: other-move, text: Learn a move of a different theme, from: other }
    - { type: move, id: other-move-2, text: Learn a further move of a different theme, from: other }
  filled: [statSets, kit, improvements]
