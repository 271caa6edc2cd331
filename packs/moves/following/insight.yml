name: Insight
type: move
icon: discussion
system:
  origin: filled
  category: following
  trigger: When you put a problem before your people and hear them out.
  description: >-
    <p>You need a following that grants insight. Remove the modifier once their plan has run its course.</p>
  outcomes:
    - text: They argue it through, and the GM tells you the course that they favor.
      picks: [{ lists: [answer], answer: true }, { lists: [afterwards], optional: true }]
  lists:
    - id: answer
      options:
        - id: follow
          text: "Take their counsel: +1 while you follow it"
          consequences: [{ type: modifier, label: Insight, amount: 1, kind: ongoing, fact: following their counsel }]
        - { id: ignore, text: Go your own way }
    - id: afterwards
      label: Afterwards
      options:
        - id: failed
          text: "You followed it and still failed: mark 1 experience"
          when: [{ on: picked, is: [follow] }]
          consequences: [{ type: experience }]
