name: Help or Interfere
type: move
icon: shaking-hands
sort: 80
system:
  origin: rules
  category: basic
  trigger: When another character makes a roll, and you help or interfere.
  description: <p>You can do so even after their dice have fallen. Only the best help and one interference count.</p>
  occasion: help
  rolls: [{ stat: hx }]
  approaches: [{ id: help, label: Help, role: help }, { id: interfere, label: Interfere, role: interfere }]
  target: pc
  outcomes:
    - results: [full]
      text: You change their roll.
    - results: [partial]
      text: You change their roll, but lay yourself open to danger, payback or a cost.
    - results: [partial, full]
      when: [{ on: result, is: [advanced], not: true }]
      consequences:
        - { type: revise, kind: help, amount: 1, when: [{ on: approach, is: [help] }] }
        - { type: revise, kind: interfere, amount: -2, when: [{ on: approach, is: [interfere] }] }
    - results: [advanced]
      text: You change it by more than usual.
      consequences:
        - { type: revise, kind: help, amount: 2, when: [{ on: approach, is: [help] }] }
        - { type: revise, kind: interfere, amount: -3, when: [{ on: approach, is: [interfere] }] }
    - results: [miss]
      text: The GM makes a move.
