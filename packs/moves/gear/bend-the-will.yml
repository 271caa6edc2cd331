name: Bend the Will
type: move
icon: charm
system:
  origin: filled
  category: gear
  trigger: When you press a demand, by sorcery, on someone your signet has touched.
  description: >-
    <p>Seduce or coerce them with Int, offering nothing in return. It is a spell like any other, and a Defiler's land
    pays for it.</p>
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
      text: The spell takes the place of any bargain. They do it with no promise made and no proof given.
