name: Divination
type: move
icon: all-seeing-eye
system:
  origin: rules
  owner: preserver
  trigger: When you walk into a tense scene, you have foreseen it. Read a Charged Situation as a 10+, with no roll.
  description: >-
    <p>It works once for each situation. As nothing is rolled, it marks no experience.</p>
  fixed: full
  playsAs: { move: read-a-charged-situation, results: add }
