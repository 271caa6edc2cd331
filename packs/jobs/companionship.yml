name: Companionship
type: job
icon: wine-glass
system:
  origin: rules
  description: <p>A good listener and a handsome arm, hired by the evening.</p>
  kind: paying
  barter: 1
  profit: A pleasant evening, and a purse left discreetly behind.
  catastrophe: Entangled. Your patron's troubles have become your own.
