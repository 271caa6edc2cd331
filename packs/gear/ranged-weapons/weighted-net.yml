name: Weighted Net
type: weapon
icon: fishing-net
system:
  origin: filled
  description: >-
    <p>Knotted from hair and hemmed with clay beads, for quarry that is worth more alive.</p>
  harm: 0
  tags: [close, thrown, s-harm, reload]
