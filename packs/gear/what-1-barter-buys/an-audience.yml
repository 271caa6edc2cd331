name: An Audience
type: gear
icon: stone-throne
system:
  origin: filled
  description: >-
    <p>Something for each doorkeeper between you and almost anyone. What you say once inside is your affair.</p>
