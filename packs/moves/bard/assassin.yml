name: Assassin
type: move
icon: hooded-assassin
system:
  origin: rules
  owner: bard
  trigger: >-
    You find the gap in any armor. Threaten Violence deals ap harm to an NPC who cannot see you or suspects nothing.
  effects:
    - type: tags
      add: [ap]
      when: [{ on: move, is: [threaten-violence] }, { on: target, is: [npc] }, { on: fact, is: [from hiding] }]
