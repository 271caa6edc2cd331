name: Bard
type: theme
icon: drama-masks
system:
  origin: rules
  group: Rogues
  summary: An entertainer who is also an assassin.
  description: >-
    <p>You are a musician, a poet and a welcome guest, but that is only your way in. Your other art is getting close to
    someone, by any means, and killing them.</p> <p>Play a Bard to charm a room, juggle too many jobs, and slip away
    afterwards.</p>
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
        - { text: Who once stood up to determined violence to get you out of trouble?, value: 2 }
        - { text: "Who once failed you in a tight spot, and left you to pay for it?", value: -1 }
      others: 1
    hear:
      others: 1
  hxSpecial: You have sex with each other.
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
