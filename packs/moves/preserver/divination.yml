name: Divination
type: move
icon: all-seeing-eye
system:
  origin: rules
  owner: preserver
  trigger: When you come into a charged situation, you count as having read it.
  description: <p>It works once for each situation, and marks no experience.</p>
  fixed: full
  playsAs: { move: read-a-charged-situation, results: add }
