name: Pursuing Luxury
type: job
icon: gem-necklace
system:
  origin: rules
  description: <p>You must have fine things.</p>
  kind: obligation
  profit: Your life has beauty in it.
  catastrophe: You end up in a bad position.
