name: Avoiding Someone
type: job
icon: hidden
system:
  origin: rules
  description: <p>There is one face in this city that you must never meet.</p>
  kind: obligation
  profit: Your paths never cross.
  catastrophe: They find you, at the worst moment and far from any door.
