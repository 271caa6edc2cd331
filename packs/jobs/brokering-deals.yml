name: Brokering Deals
type: job
icon: shaking-hands
system:
  origin: rules
  description: <p>You stand between people who cannot be seen together.</p>
  kind: paying
  barter: 1
  profit: Both sides think they won, and you take your cut.
  catastrophe: Shut out. They have found that they can do without you.
