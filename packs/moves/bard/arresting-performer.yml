name: Arresting Performer
type: move
icon: drama-masks
system:
  origin: rules
  owner: bard
  trigger: When you strike up a tune or speak in verse.
  outcomes:
    - text: All who see you stand rapt and helpless until you finish, save any whom you release by name.
