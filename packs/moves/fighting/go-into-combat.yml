name: Go Into Combat
type: move
icon: crossed-swords
sort: 90
system:
  origin: rules
  category: fighting
  trigger: When you trade blows with someone who can strike back.
  description: >-
    <p>Fight with Str at arm's length, or with Dex from a distance. If your foe has no way to reach you, it is no
    fight: use Threaten Violence, and name the wound you mean to give as your demand.</p>
  tags: [combat]
  rolls:
    - { stat: str, when: [{ on: weapon, is: [hand, intimate, touch, unarmed, gang] }] }
    - { stat: dex, when: [{ on: weapon, is: [close, far] }] }
  target: foes
  armed: true
  outcomes:
    - results: [partial, full]
      text: Blood is drawn on both sides.
      consequences: [{ type: strike }, { type: counter }]
    - results: [full]
      picks: [{ lists: [edge], count: 1 }]
    - results: [advanced]
      text: The fight is yours entirely. Take every edge, and double one of them.
      picks: [{ lists: [edge], count: 99 }, { lists: [doubled], count: 1 }]
    - results: [partial, full]
      picks: [{ lists: [trades], count: 4, optional: true }]
    - results: [miss]
      text: The fight turns against you, and the GM says how.
  lists:
    - id: edge
      options:
        - { id: terrible-harm, text: "Strike savagely: +1 harm", consequences: [{ type: attack, dealt: 1 }] }
        - { id: little-harm, text: "Stay guarded: take 1 less", consequences: [{ type: attack, taken: -1 }] }
        - { id: dismay, text: "Shake their nerve, or win their awe" }
    - id: doubled
      label: Doubled
      options:
        - { id: double-harm, text: "Another +1 harm", consequences: [{ type: attack, dealt: 1 }] }
        - { id: double-guard, text: "Take another 1 less", consequences: [{ type: attack, taken: -1 }] }
        - { id: double-dismay, text: "Their nerve breaks outright" }
    - id: trades
      label: Trade harm for effects, 1 for 1
      options:
        - { id: footing, text: Knock them off their feet, consequences: [{ type: attack, dealt: -1 }] }
        - { id: grip, text: Tear something from their hands, consequences: [{ type: attack, dealt: -1 }] }
        - { id: track, text: Pull their eyes from what they were minding, consequences: [{ type: attack, dealt: -1 }] }
        - { id: notice, text: Make them overlook something that matters, consequences: [{ type: attack, dealt: -1 }] }
