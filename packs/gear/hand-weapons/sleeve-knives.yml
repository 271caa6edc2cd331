name: Sleeve Knives
type: weapon
icon: daggers
system:
  origin: filled
  description: >-
    <p>Slivers sewn into cuff, hem and sandal. The gate guards always find most of them.</p>
  material: bone
  tags: [hand, blade, infinite]
