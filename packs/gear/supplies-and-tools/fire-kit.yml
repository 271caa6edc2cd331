name: Fire Kit
type: gear
icon: fire-bowl
system:
  origin: filled
  description: >-
    <p>A bow drill, a clay ember cup and cakes of dried dung. Desert nights kill too.</p>
  price: 0
