name: Easy to Trust
type: move
icon: convince
system:
  origin: rules
  owner: trader
  trigger: Your pressure sounds like friendly advice. Coerce an NPC with Wis, and a player's character with Hx.
  effects:
    - type: swap
      stat: hx
      when: [{ on: move, is: [seduce-or-coerce] }, { on: approach, is: [coercing] }, { on: target, is: [pc] }]
    - type: swap
      stat: wis
      when: [{ on: move, is: [seduce-or-coerce] }, { on: approach, is: [coercing] }, { on: target, is: [npc] }]
