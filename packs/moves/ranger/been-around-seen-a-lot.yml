name: Been Around, Seen a Lot
type: move
icon: conversation
system:
  origin: rules
  owner: ranger
  trigger: When another character asks what they should do, and you give your honest opinion.
  description: >-
    <p>Their +1 covers every roll made in carrying out your advice. Remove it once the matter is settled.</p>
  target: pc
  outcomes:
    - text: You have seen this sort of thing before. If they heed you, they have +1 along the way and you mark 1 experience.
      picks: [{ lists: [answer], by: target, answer: true }]
  lists:
    - id: answer
      options:
        - id: follow
          text: Follow the advice
          consequences:
            - { type: modifier, to: target, label: Good advice, amount: 1, kind: ongoing, fact: following the advice }
            - { type: experience }
        - { id: ignore, text: Ignore it }
