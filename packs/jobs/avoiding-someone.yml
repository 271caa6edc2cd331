name: Avoiding Someone
type: job
icon: hidden
system:
  origin: rules
  description: <p>There is someone whom you must not meet.</p>
  kind: obligation
  profit: You stay well away from them.
  catastrophe: They find you when you are in a bad position.
