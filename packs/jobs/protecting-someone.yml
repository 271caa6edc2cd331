name: Protecting Someone
type: job
icon: checked-shield
system:
  origin: rules
  description: <p>Someone needs your protection.</p>
  kind: obligation
  profit: They come to no harm.
  catastrophe: They are gone.
