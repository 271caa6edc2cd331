name: "Make Camp"
type: move
icon: campfire
sort: 610
system:
  origin: rules
  category: expedition
  trigger: When the party stops for the night.
  description: >-
    <p>One of you rolls @Link[move:manage-provisions]. Anyone who is fed and has the experience may level up. In dangerous
    lands, set an order of watches: the GM names one watcher, who rolls with no stat.</p>
    <p>Whoever ate, drank and slept some hours unbroken wakes healed: one ray under the Sol, but never a wound in the
    sphere; or half their maximum hit points, rounded up.</p>
  occasion: camp
  target: party
  rolls: [{ stat: nothing }]
  outcomes:
    - { results: [full], text: The stars wheel over and nothing stirs. }
    - { results: [partial], text: The night is not quite quiet., picks: [{ lists: [night], by: gm }] }
    - results: [miss]
      text: Something is coming, and it means you harm.
      consequences: [{ type: draw, table: Dangers }, { type: move, move: take-watch }]
  lists:
    - id: night
      options:
        - {
            id: discovery,
            text: The watcher spots a Discovery close by,
            consequences: [{ type: draw, table: Discoveries }],
          }
        - { id: restless, text: "Someone, whom the GM names, lies awake and heals nothing" }
        - { id: followers, text: There is mischief among the NPCs who travel with you }
        - id: danger
          text: "A Danger is abroad, not yet hostile. If it comes close, Take Watch"
          consequences: [{ type: draw, table: Dangers }, { type: move, move: take-watch }]
