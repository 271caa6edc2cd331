name: Soul Speaker
type: move
icon: spectre
system:
  origin: rules
  owner: elementalist
  trigger: You court the soul and not the flesh. Seduce an NPC with Int, and a player's character with Hx.
  effects:
    - type: swap
      stat: hx
      when: [{ on: move, is: [seduce-or-coerce] }, { on: approach, is: [seducing] }, { on: target, is: [pc] }]
    - type: swap
      stat: int
      when: [{ on: move, is: [seduce-or-coerce] }, { on: approach, is: [seducing] }, { on: target, is: [npc] }]
