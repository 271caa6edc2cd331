name: Demand For Blood
type: move
icon: axe-swing
system:
  origin: rules
  owner: gladiator
  trigger: With a hand or intimate weapon, a hit on Go Into Combat offers you two more options.
  description: <p>On a 10+, they join the usual options. A blow at several targets counts as area, but harms only those you choose.</p>
  outcomes:
    - results: [partial]
      text: You still get one extra option.
      picks: [{ lists: [spectacle], count: 1 }]
  lists:
    - id: spectacle
      label: Spectacle
      options:
        - id: sweep
          text: Harm as many targets as you like within your weapon's reach
          consequences: [{ type: attack, addTags: [area] }]
        - id: crowd
          text: "Impress the crowd: +1 forward"
          consequences: [{ type: modifier, label: The crowd roars, amount: 1 }]
  effects:
    - type: options
      list: spectacle
      into: edge
      when: [{ on: move, is: [go-into-combat] }, { on: weapon, is: [hand, intimate] }]
    - type: results
      mode: add
      when: [{ on: move, is: [go-into-combat] }, { on: weapon, is: [hand, intimate] }]
