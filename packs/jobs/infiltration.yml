name: Infiltration
type: job
icon: cloak-dagger
system:
  origin: rules
  description: <p>A borrowed name gets you through doors that are shut to your employer.</p>
  kind: paying
  barter: 1
  profit: In and out, with the mask intact.
  catastrophe: Discovered. Someone inside knows what you really are.
