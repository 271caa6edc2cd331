name: Read a Charged Situation
type: move
icon: eye-target
sort: 50
system:
  origin: rules
  category: basic
  trigger: When trouble hangs in the air and you size it up.
  description: >-
    <p>The GM answers truthfully. While the situation lasts, every roll that acts on an answer has +1.</p>
  rolls: [{ stat: wis }]
  outcomes:
    - results: [full]
      text: One sweep of your eyes lays the whole scene bare.
      picks: [{ lists: [questions], count: 3 }]
    - results: [advanced]
      text: Nothing escapes you. Your questions need not come from the list.
      picks: [{ lists: [questions], count: 3, repeat: true }]
    - results: [partial]
      text: One detail stands out from the rest.
      picks: [{ lists: [questions], count: 1 }]
    - results: [partial, full]
      consequences:
        - {
            type: modifier,
            label: Read the situation,
            amount: 1,
            kind: ongoing,
            fact: acting on an answer,
            lasts: scene,
          }
    - results: [miss]
      text: You are watching the wrong thing when it starts. The GM says what happens.
  lists:
    - id: questions
      label: Questions for the GM
      options:
        - { id: route, text: "Which path serves me best: in, out or through?" }
        - { id: weakest, text: Who among my foes lies most open to me? }
        - { id: deadliest, text: Who among my foes should I fear most? }
        - { id: warning, text: What trouble is about to show itself? }
        - { id: position, text: Where do my foes really stand? }
        - { id: command, text: Who holds the reins? }
        - { id: any, text: A question of your own, when: [{ on: result, is: [advanced] }] }
