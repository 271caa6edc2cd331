name: Help or Interfere
type: move
icon: shaking-hands
sort: 80
system:
  origin: rules
  category: basic
  trigger: When you lend a hand to another character's roll, or get in its way.
  description: >-
    <p>Roll your Hx with them, even after their dice have fallen. However many join in, only the best help and one
    interference count.</p>
  occasion: help
  rolls: [{ stat: hx }]
  approaches: [{ id: help, label: Help, role: help }, { id: interfere, label: Interfere, role: interfere }]
  target: pc
  outcomes:
    - results: [full]
      text: You know just how they move, and you tip the balance.
    - results: [partial]
      text: You tip the balance, but stick your neck out to do it. The GM says what risk, grudge or price finds you.
    - results: [partial, full]
      when: [{ on: result, is: [advanced], not: true }]
      consequences:
        - { type: revise, kind: help, amount: 1, when: [{ on: approach, is: [help] }] }
        - { type: revise, kind: interfere, amount: -2, when: [{ on: approach, is: [interfere] }] }
    - results: [advanced]
      text: Your timing is perfect. Help is worth +2, and interference −3.
      consequences:
        - { type: revise, kind: help, amount: 2, when: [{ on: approach, is: [help] }] }
        - { type: revise, kind: interfere, amount: -3, when: [{ on: approach, is: [interfere] }] }
    - results: [miss]
      text: Their roll stands, and now you are tangled in it. The GM says how.
