name: Bone Lockpicks
type: gear
icon: lockpicks
system:
  origin: filled
  description: >-
    <p>Hooks and shims for peg locks, and a hot needle for lifting wax seals whole.</p>
