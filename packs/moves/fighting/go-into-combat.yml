name: Go Into Combat
type: move
icon: crossed-swords
sort: 90
system:
  origin: rules
  category: fighting
  trigger: When you go into combat against a foe.
  description: >-
    <p>Hand weapons use Str, and ranged weapons Dex. If your foe has no weapon that can reach you, use Threaten Violence
    instead: what you want is their wound or their death.</p>
  tags: [combat]
  rolls:
    - { stat: str, when: [{ on: weapon, is: [hand, intimate, touch, unarmed, gang] }] }
    - { stat: dex, when: [{ on: weapon, is: [close, far] }] }
  target: foes
  armed: true
  outcomes:
    - results: [partial, full]
      text: You trade harm.
      consequences: [{ type: strike }, { type: counter }]
    - results: [full]
      picks: [{ lists: [edge], count: 1 }]
    - results: [advanced]
      text: You get every option, and double one.
      picks: [{ lists: [edge], count: 99 }, { lists: [doubled], count: 1 }]
    - results: [partial, full]
      picks: [{ lists: [trades], count: 4, optional: true }]
    - results: [miss]
      text: The GM makes a move.
  lists:
    - id: edge
      options:
        - { id: terrible-harm, text: "Deal terrible harm: +1", consequences: [{ type: attack, dealt: 1 }] }
        - { id: little-harm, text: "Take little harm: −1", consequences: [{ type: attack, taken: -1 }] }
        - { id: dismay, text: "Frighten, dismay or impress them" }
    - id: doubled
      label: Doubled
      options:
        - { id: double-harm, text: Deal another +1 harm, consequences: [{ type: attack, dealt: 1 }] }
        - { id: double-guard, text: Take another −1 harm, consequences: [{ type: attack, taken: -1 }] }
        - { id: double-dismay, text: Break their nerve outright }
    - id: trades
      label: Trade harm for effects, 1 for 1
      options:
        - { id: footing, text: Make them lose their footing, consequences: [{ type: attack, dealt: -1 }] }
        - { id: grip, text: Break their grip on what they hold, consequences: [{ type: attack, dealt: -1 }] }
        - {
            id: track,
            text: Make them lose track of who or what they are minding,
            consequences: [{ type: attack, dealt: -1 }],
          }
        - { id: notice, text: Make them overlook something important, consequences: [{ type: attack, dealt: -1 }] }
