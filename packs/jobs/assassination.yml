name: Assassination
type: job
icon: dripping-knife
system:
  origin: rules
  description: <p>You kill for pay.</p>
  kind: paying
  barter: 3
  profit: You are paid.
  catastrophe: You are embattled.
