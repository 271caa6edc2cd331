name: Arresting Performer
type: move
icon: drama-masks
system:
  origin: rules
  owner: bard
  trigger: When you recite poetry or play on your instrument.
  outcomes:
    - text: All who can see you can do nothing but watch. You may exempt anyone by name.
