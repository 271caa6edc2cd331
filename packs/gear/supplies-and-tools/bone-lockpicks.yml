name: Bone Lockpicks
type: gear
icon: lockpicks
system:
  origin: filled
  description: <p>Hooks and shims for locks, and a needle for lifting wax seals.</p>
