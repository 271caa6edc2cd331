name: Tortoiseshell Lyre
type: gear
icon: lyre
system:
  origin: filled
  description: >-
    <p>Seven gut strings and a hollow with room for something small. It opens doors that an army could not.</p>
