name: Sacred Weapon
type: move
icon: relic-blade
system:
  origin: rules
  owner: warrior
  trigger: Pick a weapon of yours. Whatever happens, you can never lose it.
  choice: { kind: weapon, label: Sacred weapon }
