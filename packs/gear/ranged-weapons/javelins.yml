name: Javelins
type: weapon
icon: thrown-spear
system:
  origin: filled
  description: >-
    <p>A sheaf of cane shafts with fire-hardened bone points. Gather them up before you move on.</p>
  material: bone
  tags: [close, thrown]
