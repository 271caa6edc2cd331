name: Sanctuary Ritual
type: move
icon: candles
system:
  origin: rules
  category: following
  owner: preserver
  trigger: When you shut yourself in your sanctuary to work a great spell or unravel a mystery.
  description: >-
    <p>State your aim. The GM never refuses it, but sets from one to four conditions and fills in their details. The GM
    may demand them all, or offer some as alternatives.</p>
  following: holding
  role: ritual
  outcomes:
    - text: It can be done. Meet the conditions, and what you sought is yours.
      picks: [{ lists: [conditions], count: 4, by: gm, optional: true }]
  lists:
    - id: conditions
      label: Conditions
      options:
        - { id: time, text: "Long labor, from hours to months" }
        - { id: prerequisite, text: "Something must be found, made, mended or understood beforehand" }
        - { id: assistance, text: A certain person must lend a hand }
        - { id: coin, text: The expense will be ruinous }
        - { id: flawed, text: "The result will be feeble and fickle, at best" }
        - { id: danger, text: "It puts you in real peril, and perhaps your friends too" }
        - { id: addition, text: The sanctuary lacks something that must be built in }
        - { id: attempts, text: "It will fail again and again before it works: a few times, or hundreds" }
        - { id: sacrifice, text: Something must be broken up for its parts }
