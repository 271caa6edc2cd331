name: Bend the Will
type: move
icon: charm
system:
  origin: filled
  category: gear
  trigger: When you use sorcery to seduce or coerce someone whom your signet has touched.
  description: <p>You need no leverage. It is sorcery, so Defiling applies to the same roll.</p>
  tags: [sorcery, defiler]
  rolls:
    - { stat: int }
  playsAs: { move: seduce-or-coerce, results: replace }
  limits:
    - { when: [{ on: fact, is: [target touched] }], text: The signet must have touched them first. }
  outcomes:
    - results: [partial, full]
      when:
        - { on: target, is: [npc] }
      text: They do it, and you need promise nothing.
