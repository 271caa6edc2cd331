name: V for Vendetta
type: move
icon: bloody-stash
system:
  origin: rules
  owner: thief
  trigger: >-
    For each debility that you take, say who is to blame. You have +1 on every roll against them for the rest of your
    life.
  description: >-
    <p>The GM may extend it to rolls against their kin, friends, servants and goods, and should be generous. Blaming the
    same person twice adds nothing.</p>
  effects:
    - type: react
      event: debility
      consequences: [{ type: modifier, label: Vendetta, amount: 1, kind: ongoing, againstTarget: true }]
