name: Paying Debts
type: job
icon: pay-money
system:
  origin: rules
  description: <p>You have debts to pay.</p>
  kind: obligation
  profit: You keep up your payments.
  catastrophe: Your debts fall due.
