name: Paying Debts
type: job
icon: pay-money
system:
  origin: rules
  description: <p>You owe more than you have, to people who keep careful count.</p>
  kind: obligation
  profit: Your creditors are content, for now.
  catastrophe: The whole sum is called in.
