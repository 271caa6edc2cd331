name: Act Stealthily
type: move
icon: hooded-figure
sort: 20
system:
  origin: rules
  category: basic
  trigger: When you hide, sneak in, or lift what is not yours.
  rolls: [{ stat: dex }]
  outcomes:
    - results: [full]
      text: Nobody stirs. You stay unseen, reach your mark's elbow, or have the prize with its owner none the wiser.
    - results: [advanced]
      text: You leave no trace at all. Even afterwards, nothing points to you.
    - results: [partial]
      text: >-
        It works, with a catch. Your cover will not last, getting near has a price, or the theft is noticed. The GM says
        which fits.
    - results: [miss]
      text: You are found out at the worst moment, and the GM says by whom.
