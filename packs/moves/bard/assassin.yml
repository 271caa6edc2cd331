name: Assassin
type: move
icon: hooded-assassin
system:
  origin: rules
  owner: bard
  trigger: Threaten Violence deals ap harm to an NPC if you make it from hiding or by surprise.
  description: <p>Switch on <em>from hiding</em> in either case.</p>
  effects:
    - type: tags
      add: [ap]
      when: [{ on: move, is: [threaten-violence] }, { on: target, is: [npc] }, { on: fact, is: [from hiding] }]
