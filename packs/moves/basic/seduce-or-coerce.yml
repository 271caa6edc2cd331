name: Seduce or Coerce
type: move
icon: lips
sort: 40
system:
  origin: rules
  category: basic
  trigger: When you bend someone to your wish with charm or with pressure.
  description: >-
    <p>Say what you want of them. An NPC names a price; another player's character always decides for themselves.</p>
  rolls: [{ stat: cha }]
  approaches: [{ id: seducing, label: Seduce }, { id: coercing, label: Coerce }]
  target: one
  outcomes:
    - results: [full]
      when: [{ on: target, is: [pc], not: true }]
      text: They will do it in return for a promise, and your word is enough. Keep it or break it when the day comes.
    - results: [advanced]
      when: [{ on: target, is: [pc], not: true }]
      text: You win more than a favor. From now on they are your ally.
    - results: [partial]
      when: [{ on: target, is: [pc], not: true }]
      text: They will do it in return for a promise, but first they want solid proof that you are good for it.
    - results: [full]
      when: [{ on: target, is: [pc] }]
      text: Another player's character feels both the lure and the lash. The answer is still theirs.
      picks: [{ lists: [leverage], count: 2 }, { lists: [answer], by: target, answer: true }]
    - results: [advanced]
      when: [{ on: target, is: [pc] }]
      text: Whatever they answer, their player tells you what it would take to win them for good.
    - results: [partial]
      when: [{ on: target, is: [pc] }]
      text: Another player's character feels the lure or the lash. The answer is still theirs.
      picks: [{ lists: [leverage], count: 1 }, { lists: [answer], by: target, answer: true }]
    - results: [miss]
      text: You have misjudged them and shown your hand. The GM says what it costs.
  lists:
    - id: leverage
      options:
        - { id: lure, text: "The lure: going along earns them 1 experience" }
        - { id: lash, text: "The lash: saying no takes a Test Your Courage roll" }
    - id: answer
      options:
        - id: do-it
          text: Do it
          consequences: [{ type: experience, to: target, when: [{ on: picked, is: [lure] }] }]
        - id: refuse
          text: Refuse
          consequences: [{ type: move, to: target, move: test-your-courage, when: [{ on: picked, is: [lash] }] }]
