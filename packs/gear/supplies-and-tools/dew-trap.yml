name: Dew Trap
type: gear
icon: cactus-tap
system:
  origin: filled
  description: >-
    <p>A sheet of oiled membrane, pegged over a cup at dusk. By dawn there is one mouthful, if nothing else got to it
    first.</p>
