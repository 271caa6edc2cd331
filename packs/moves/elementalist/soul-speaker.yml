name: Soul Speaker
type: move
icon: spectre
system:
  origin: rules
  owner: elementalist
  trigger: You can seduce a PC with Hx, and an NPC with Int, instead of Cha.
  effects:
    - type: swap
      stat: hx
      when: [{ on: move, is: [seduce-or-coerce] }, { on: approach, is: [seducing] }, { on: target, is: [pc] }]
    - type: swap
      stat: int
      when: [{ on: move, is: [seduce-or-coerce] }, { on: approach, is: [seducing] }, { on: target, is: [npc] }]
