name: Deep Pockets
type: move
icon: swap-bag
system:
  origin: rules
  owner: thief
  trigger: When you tell your gang to look for something in their pockets and saddlebags.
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
