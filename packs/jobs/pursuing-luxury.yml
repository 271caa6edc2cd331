name: Pursuing Luxury
type: job
icon: gem-necklace
system:
  origin: rules
  description: <p>In a world of dust, you refuse to live without fine things.</p>
  kind: obligation
  profit: Something lovely is yours to enjoy.
  catastrophe: Your tastes lead you somewhere dangerous.
