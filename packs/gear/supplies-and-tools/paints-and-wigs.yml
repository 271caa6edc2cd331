name: Paints and Wigs
type: gear
icon: duality-mask
system:
  origin: filled
  description: >-
    <p>Ochre, kohl, false brands and false hair: enough to rise or fall two ranks by lamplight.</p>
