name: Easy to Trust
type: move
icon: convince
system:
  origin: rules
  owner: trader
  trigger: You can coerce a PC with Hx, and an NPC with Wis, instead of Cha.
  effects:
    - type: swap
      stat: hx
      when: [{ on: move, is: [seduce-or-coerce] }, { on: approach, is: [coercing] }, { on: target, is: [pc] }]
    - type: swap
      stat: wis
      when: [{ on: move, is: [seduce-or-coerce] }, { on: approach, is: [coercing] }, { on: target, is: [npc] }]
