name: Desert Robes
type: armor
icon: robe
system:
  origin: filled
  description: >-
    <p>Loose, pale and layered, with a veil for when the wind rises.</p>
  kind: fashion
