name: Insight
type: move
icon: discussion
system:
  origin: filled
  category: following
  trigger: When you ask the advice of a following that grants insight.
  description: <p>Remove the modifier once you have finished following the advice.</p>
  outcomes:
    - text: The GM tells you what they think is best.
      picks: [{ lists: [answer], answer: true }, { lists: [afterwards], optional: true }]
  lists:
    - id: answer
      options:
        - id: follow
          text: "Follow it: +1 while you do"
          consequences: [{ type: modifier, label: Insight, amount: 1, kind: ongoing, fact: following their counsel }]
        - { id: ignore, text: Ignore it }
    - id: afterwards
      label: Afterwards
      options:
        - id: failed
          text: "You followed it and still failed: mark 1 experience"
          when: [{ on: picked, is: [follow] }]
          consequences: [{ type: experience }]
