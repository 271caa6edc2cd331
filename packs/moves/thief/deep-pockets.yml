name: Deep Pockets
type: move
icon: swap-bag
system:
  origin: rules
  owner: thief
  trigger: When your gang looks through its pockets and saddlebags for something at your word.
  description: <p>It must be small enough to be there, and cannot be valuable.</p>
  rolls: [{ stat: dex }]
  following: gang
  outcomes:
    - results: [full]
      text: One of you has the very thing, or one near enough.
    - results: [partial]
      text: One of you has something fairly close.
    - results: [miss]
      text: One of you had just that, but a rival gang stole it.
