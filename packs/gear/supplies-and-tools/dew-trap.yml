name: Dew Trap
type: gear
icon: cactus-tap
system:
  origin: filled
  description: <p>An oiled sheet and a cup, which gather a mouthful of water overnight.</p>
