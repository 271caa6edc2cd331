name: Deep Pockets
type: move
icon: swap-bag
system:
  origin: rules
  owner: thief
  trigger: When your gang turns out its pouches and packs for something that you need.
  description: >-
    <p>It must be cheap, and small enough to be carried and forgotten.</p>
  rolls: [{ stat: dex }]
  following: gang
  outcomes:
    - results: [full]
      text: Somebody fishes out the very thing, or one as good.
    - results: [partial]
      text: Somebody fishes out a thing that will nearly do.
    - results: [miss]
      text: Somebody had one, right up until a rival gang lifted it.
