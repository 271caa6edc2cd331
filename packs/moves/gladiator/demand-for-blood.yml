name: Demand For Blood
type: move
icon: axe-swing
system:
  origin: rules
  owner: gladiator
  trigger: >-
    You give the crowd what it came for. Go Into Combat with a hand or intimate weapon offers you two more options.
  description: >-
    <p>On a 10+ they join the usual choices. On a 7–9 you take one of the two.</p>
  outcomes:
    - results: [partial]
      text: Even hard pressed, you make a show of it.
      picks: [{ lists: [spectacle], count: 1 }]
  lists:
    - id: spectacle
      label: Spectacle
      options:
        - id: sweep
          text: "Carve a circle: strike as many as you like within reach"
          consequences: [{ type: attack, addTags: [area] }]
        - id: crowd
          text: "Bring the onlookers to their feet: +1 forward"
          consequences: [{ type: modifier, label: The crowd roars, amount: 1 }]
  effects:
    - type: options
      list: spectacle
      into: edge
      when: [{ on: move, is: [go-into-combat] }, { on: weapon, is: [hand, intimate] }]
    - type: results
      mode: add
      when: [{ on: move, is: [go-into-combat] }, { on: weapon, is: [hand, intimate] }]
