name: Sacred Weapon
type: move
icon: relic-blade
system:
  origin: rules
  owner: warrior
  trigger: >-
    One weapon of yours can never be lost. Stolen, dropped or buried in a dune, it always finds its way back to your
    hand.
  choice: { kind: weapon, label: Sacred weapon }
