name: V for Vendetta
type: move
icon: bloody-stash
system:
  origin: rules
  owner: thief
  trigger: >-
    Each time you take a debility, name whom you blame most. You have +1 ongoing to every roll against them, forever.
  description: >-
    <p>The GM judges whether it covers rolls against their family, friends, minions or property, and should not look for
    reasons to deny it. Blaming the same person twice adds nothing.</p>
  effects:
    - type: react
      event: debility
      consequences: [{ type: modifier, label: Vendetta, amount: 1, kind: ongoing, againstTarget: true }]
