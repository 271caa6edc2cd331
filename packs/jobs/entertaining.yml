name: Entertaining
type: job
icon: lyre
system:
  origin: rules
  description: <p>Songs and tales, for a taproom or a noble's terrace.</p>
  kind: paying
  barter: 2
  profit: They call for one more, and pay for it.
  catastrophe: Shut out. You gave offense, and doors are closing.
