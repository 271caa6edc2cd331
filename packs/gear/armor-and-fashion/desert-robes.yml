name: Desert Robes
type: armor
icon: robe
system:
  origin: filled
  description: <p>Loose, pale robes, with a veil against the wind.</p>
  kind: fashion
