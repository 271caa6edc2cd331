name: Protecting Someone
type: job
icon: checked-shield
system:
  origin: rules
  description: <p>Someone is alive because you keep watch.</p>
  kind: obligation
  profit: They sleep safe another night.
  catastrophe: You look away once, and they have vanished.
