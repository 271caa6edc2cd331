name: Weighted Net
type: weapon
icon: fishing-net
system:
  origin: filled
  description: <p>A throwing net, for taking someone alive.</p>
  harm: 0
  tags: [close, thrown, s-harm, reload]
