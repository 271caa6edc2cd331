name: Wind Spirit
type: move
icon: tornado
system:
  origin: rules
  category: following
  owner: elementalist
  trigger: When you use the wind spirit to Threaten Violence against anyone you can see.
  description: <p>The spirit is your weapon if they force your hand. It reaches as far as you can see.</p>
  rolls: [{ stat: int }]
  role: lent-weapon
  armed: true
  weapon: { harm: 2, tags: [close, loud] }
  playsAs: { move: threaten-violence, results: add }
  effects: [{ type: swap, stat: int, when: [{ on: move, is: [threaten-violence] }] }]
