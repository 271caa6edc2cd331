name: Braided Rope
type: gear
icon: rope-coil
system:
  origin: filled
  description: >-
    <p>Twenty paces of giant's hair with an antler hook. Do not ask how it was gathered.</p>
  price: 0
