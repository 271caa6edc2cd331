name: A Master's Repair
type: gear
icon: stone-crafting
system:
  origin: filled
  description: >-
    <p>A chipped edge knapped true, a cracked cuirass made whole, or a relic coaxed into working.</p>
