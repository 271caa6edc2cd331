name: Been Around, Seen a Lot
type: move
icon: conversation
system:
  origin: rules
  owner: ranger
  trigger: When a character asks your advice, and you honestly say what you think is best.
  description: <p>The +1 covers every roll that they make in following it. Remove it once they are done.</p>
  target: pc
  outcomes:
    - text: They decide whether to follow your advice.
      picks: [{ lists: [answer], by: target, answer: true }]
  lists:
    - id: answer
      options:
        - id: follow
          text: "Follow it: +1 to their rolls, and 1 experience for you"
          consequences:
            - { type: modifier, to: target, label: Good advice, amount: 1, kind: ongoing, fact: following the advice }
            - { type: experience }
        - { id: ignore, text: Ignore it }
