name: A Master's Repair
type: gear
icon: stone-crafting
system:
  origin: filled
  description: <p>A skilled repair of one weapon, suit of armor or relic.</p>
