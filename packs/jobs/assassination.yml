name: Assassination
type: job
icon: dripping-knife
system:
  origin: rules
  description: <p>You are given a name, and half the fee in advance.</p>
  kind: paying
  barter: 3
  profit: A quiet death, and the other half of the fee.
  catastrophe: Embattled. Blades are out, and it is you they are coming for.
